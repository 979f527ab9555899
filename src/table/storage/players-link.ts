// The players' page reads its link with none of the table's own code.
import * as v from 'valibot';
import { bad, good, type Result } from '@/lib/result.ts';
import { publicTracker, type PublicTracker } from '../tracker/public-tracker.ts';
import { count, object } from '../fields.ts';
import { isNewer, NEWER, parseSave } from './envelope.ts';
import { publicTracker as oldPublicTracker, upgradePublicTracker } from './format-1/public-tracker.ts';
import { unpack } from '@/share/link-data.ts';

/**
 * What a players' link holds. Format 1 had one public tracker, as `card`, and later formats have a list, as `cards`.
 */
export const playersParcel = v.union([
  object({ cards: v.array(publicTracker), madeAt: v.optional(count) }),
  v.pipe(
    object({ card: oldPublicTracker }),
    v.transform((shared) => ({ cards: [upgradePublicTracker(shared.card)] })),
  ),
]);

/** `madeAt` is the real time at which the link was made. */
export type PlayersParcel = { cards: PublicTracker[]; madeAt?: number };

export async function readPlayersLink(packed: string): Promise<Result<PlayersParcel>> {
  const text = await unpack(packed);
  if (!text.ok) return text;
  if (isNewer(text.value)) return bad(NEWER);
  const parsed = parseSave(text.value);
  const shared = parsed.ok && v.safeParse(playersParcel, parsed.value.data);
  return shared && shared.success ? good(shared.output) : bad('This link holds no clocks for players.');
}
