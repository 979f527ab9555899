import type { Citation, Outcome } from '@/rules/outcome.ts';
import type { CastMember } from '../cast/members.ts';
import type { Setting } from './setting.ts';

export interface Changed<Tracked> {
  tracker: Tracked;
  /** How Undo names it. Without one it is only a pick, which is saved but is no step. */
  label?: string;
  /** A change that gives reasons is also a line in the log. */
  because?: Citation[];
  is?: 'roll' | 'edit';
  /** The cast, if the move changed it. */
  cast?: CastMember[];
}

/** The result of a move: a change, a refusal, or null when nothing changes. */
export type Moved<Tracked> = Changed<Tracked> | { refused: Citation } | null;

/** One thing that the GM can do to a tracker. */
export type Move<Tracked, Details = undefined> = (
  tracker: Tracked,
  details: Details,
  setting: Setting,
) => Moved<Tracked>;

/** A transition of the rules module as a move: logged with its reasons, or refused with its rule. */
export const played = <State, Tracked>(
  label: string,
  outcome: Outcome<State>,
  keep: (state: State) => Tracked,
  is?: Changed<Tracked>['is'],
): Moved<Tracked> =>
  outcome.allowed
    ? { tracker: keep(outcome.state), label, because: outcome.because, is }
    : { refused: outcome.because };
