import { inSentence } from '@/rules/words.ts';
import { influence } from '../influence/kind.ts';
import { MOVES as influenceMoves } from '../influence/moves.ts';
import { negotiation } from '../negotiation/kind.ts';
import { MOVES as negotiationMoves } from '../negotiation/moves.ts';
import type { Kind } from '../tracker/kind.ts';
import type { KindId, Tracker, TrackerOf } from './tracker.ts';

export const KINDS: { [Id in KindId]: Kind<TrackerOf<Id>> } = { negotiation, influence };

export const MOVES = {
  negotiation: negotiationMoves,
  influence: influenceMoves,
} satisfies Record<KindId, unknown>;

export const kindOf = ({ kind }: Tracker): Kind<Tracker> => KINDS[kind];

export const titleOf = (tracker: Tracker) => kindOf(tracker).title(tracker);

export const clocksOf = (tracker: Tracker) => kindOf(tracker).clocks(tracker);

/** The title, with the subtitle too where another tracker has the same one. */
export function distinctTitle(tracker: Tracker, trackers: Tracker[]) {
  const [title, subtitle] = [titleOf(tracker), inSentence(kindOf(tracker).subtitle(tracker))];
  const isShared = subtitle && trackers.some((other) => other.id !== tracker.id && titleOf(other) === title);
  return isShared ? `${title} (${subtitle})` : title;
}
