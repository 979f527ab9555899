import type { Citation, Outcome } from '@/rules/outcome.ts';
import type { Person } from '../cast/model/people.ts';
import type { AnyTracker } from './fields.ts';
import type { Setting } from './setting.ts';

type EventOf<Tracked extends AnyTracker> = Tracked['log'][number]['event'];

export type Changed<Tracked extends AnyTracker> = { tracker: Tracked; cast?: Person[] } &
  /**
   * A change that is logged. Undo uses the entry's words as its label. `people` are those it names who have no seat.
   */
  (
    | { event: EventOf<Tracked>; because: Citation[]; people?: Record<string, string> }
    /**
     * A change that is not logged. With a label it is a step of Undo. Without one it is saved, but cannot be undone.
     */
    | { label?: string }
  );

/** The result of a move: a change, a refusal, or null when nothing changes. */
export type Moved<Tracked extends AnyTracker> = Changed<Tracked> | { refused: Citation } | null;

/** One thing that the GM can do to a tracker. */
export type Move<Tracked extends AnyTracker, Details = undefined> = (
  tracker: Tracked,
  details: Details,
  setting: Setting,
) => Moved<Tracked>;

/** A transition of the rules module as a move: logged with its reasons, or refused with its rule. */
export const movedBy = <State, Tracked extends AnyTracker>(
  event: EventOf<Tracked>,
  outcome: Outcome<State>,
  keep: (state: State) => Tracked,
): Moved<Tracked> =>
  outcome.allowed
    ? { tracker: keep(outcome.state), event, because: outcome.because }
    : { refused: outcome.because };
