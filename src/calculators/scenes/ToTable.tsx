import { houseParameters } from '@/lib/inputs/house-rules.ts';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { href } from '@/lib/links.ts';
import { sizesQuery } from '@/planner/from-query.ts';
import type { Sizes } from '@/planner/plan.ts';
import { only, useQuery } from '../shared/query.ts';
import { scenePlanIn } from './scene-plan.ts';

/** It takes along the reader's party, and any sizes that were fitted to it. */
export function ToTable({ scene, sizes }: { scene: string; sizes?: Sizes }) {
  const query = useQuery();
  const plan = sizes && scenePlanIn(query, sizes);
  const fitted = plan?.ok && plan.value.sizes !== sizes ? sizesQuery(plan.value.sizes) : [];
  const sent = new URLSearchParams([
    ['new', 'ready'],
    ['scene', scene],
    ...only(query, [...PARTY_NAMES, ...houseParameters()]),
    ...fitted,
  ]);
  return (
    <a class="button primary" href={href(`table/?${sent}`)}>
      Put it on the table
    </a>
  );
}
