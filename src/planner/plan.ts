// The planner's one set of inputs, and what they give.
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import type { HouseRules } from '@/rules/house-rules.ts';
import { odds, type Chances, type Odds, type Position } from '@/rules/negotiation/index.ts';

export interface Party extends Chances {
  pcs: number;
}

export interface Sizes {
  patience: number;
  persuasion?: number;
  rival?: number;
}

export interface Plan {
  party: Party;
  sizes: Sizes;
  houseRules: HouseRules;
  /** Without it, the clocks are empty. */
  from?: Position;
}

/** With no Persuasion Clock only Patience ends the talking, as it does with one too large to fill. */
export const raceOf = ({ party: { pcs }, sizes, houseRules, from }: Plan) => ({
  ...sizes,
  persuasion: sizes.persuasion ?? MAX_CLOCK_SIZE,
  pcs,
  houseRules,
  from,
});

export const oddsOf = (plan: Plan) => odds(raceOf(plan), plan.party);

export type Difficulty = 'easy' | 'even' | 'hard';

export const difficultyOf = ({ win }: Odds): Difficulty =>
  win > 0.6 ? 'easy' : win >= 0.4 ? 'even' : 'hard';

/** Outside these chances of an outright win, the dice have too little to decide. */
export const [SLIMMEST, SUREST] = [0.2, 0.85];

/** A rival who wins less often than this is no threat. */
const SLIMMEST_FOR_RIVAL = 0.05;

/** Below this, the last PC is too likely to miss their turn. */
export const LIKELY_TURN = 0.75;

/** The one test of whether a scene needs better sizes. Null if it does not. */
export function flawOf({ persuasion, rival }: Sizes, found: Odds): 'silent' | 'lopsided' | null {
  if (found.everyoneActs < LIKELY_TURN) return 'silent';
  const isForegone = !!persuasion && (found.win < SLIMMEST || found.win > SUREST);
  const isRivalUnfit =
    !!rival && (found.rival < SLIMMEST_FOR_RIVAL || found.rival > Math.min(0.5, 2 * found.win));
  return isForegone || isRivalUnfit ? 'lopsided' : null;
}

export const wholeRounds = ({ rounds }: Odds) => Math.round(rounds);
