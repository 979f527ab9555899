// The planner, backwards: from the scene that a GM wants to the sizes that come nearest. It is advice, not a rule.
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import type { HouseRules } from '@/rules/house-rules.ts';
import { oddsAt, PATIENCE_SIZE, type Chances, type Odds, type Race } from '@/rules/negotiation/index.ts';
import { LIKELY_TURN } from './words.ts';

export interface Wish {
  pcs: number;
  hasRival: boolean;
  rounds: number;
  /** The Party's chance of an outright win. */
  win: number;
  houseRules?: HouseRules;
}

/** A rival is worth having if they take about this share of the Party's losses. */
const RIVALS_SHARE = 0.3;

function distance(odds: Odds, { hasRival, rounds, win }: Wish) {
  const rivalMiss = hasRival ? Math.abs(odds.rival - RIVALS_SHARE * (1 - win)) + (odds.rival ? 0 : 1) : 0;
  return (
    3 * Math.abs(odds.win - win) + Math.abs(odds.rounds / rounds - 1) + (1 - odds.everyoneActs) + rivalMiss
  );
}

/** Near enough that a GM would not notice the difference. */
export const willDo = (odds: Odds, wish: Wish) =>
  Math.abs(odds.win - wish.win) <= 0.15 &&
  Math.abs(odds.rounds - wish.rounds) <= 0.5 &&
  odds.everyoneActs >= LIKELY_TURN &&
  (!wish.hasRival || odds.rival > 0);

/** The nearest sizes, or those with the rules' usual Patience if they will do. */
export function suggestSizes(wish: Wish, chances: Chances): { race: Race; odds: Odds } {
  const { pcs, houseRules } = wish;
  const oddsOf = oddsAt(chances, houseRules);
  // A rival has one Check a Round, so a larger clock would hardly ever fill.
  const rivals = wish.hasRival
    ? Array.from({ length: wish.rounds + 1 }, (_, index) => index + 1)
    : [undefined];
  const tried = [];
  for (const rival of rivals) {
    for (let patience = 1; patience <= MAX_CLOCK_SIZE; patience++) {
      for (let persuasion = 1; persuasion <= MAX_CLOCK_SIZE; persuasion++) {
        const race = { patience, persuasion, rival, pcs, houseRules };
        const odds = oddsOf(race);
        tried.push({ race, odds, off: distance(odds, wish) });
        // A larger clock is only harder, and longer.
        if (odds.win < wish.win - 0.15 || odds.rounds > wish.rounds + 1) break;
      }
    }
  }
  tried.sort((a, b) => a.off - b.off);
  return (
    tried.find(({ race, odds }) => race.patience === PATIENCE_SIZE && willDo(odds, wish)) ??
    (tried[0] as (typeof tried)[number])
  );
}

export const sizesInWords = ({ patience, persuasion, rival }: Race) =>
  `Patience ${patience}, Persuasion ${persuasion}${rival ? `, rival ${rival}` : ''}`;
