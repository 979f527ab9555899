import { pcsIn, SIZING } from '@/lib/inputs/negotiation.ts';
import { href } from '@/lib/links.ts';
import { useQuery } from '../shared/query.ts';

/** It takes the reader's party size along, for a campaign that has no Party yet. */
export function ToTable({ scene }: { scene: string }) {
  const pcs = pcsIn(useQuery());
  return (
    <a
      class="button primary"
      href={href(`table/?new=ready&scene=${scene}${pcs ? `&${SIZING.pcs.name}=${pcs}` : ''}`)}
    >
      Put it on the table
    </a>
  );
}
