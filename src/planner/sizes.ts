// The planner, backwards: from the kind of scene that a GM wants to its sizes. It is advice, not a rule.
import { MOST_ROUNDS } from '@/lib/inputs/negotiation.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { oddsAt, type Odds } from '@/rules/negotiation/index.ts';
import {
  difficultyOf,
  flawOf,
  oddsOf,
  raceOf,
  SLIMMEST,
  wholeRounds,
  type Difficulty,
  type Plan,
  type Sizes,
} from './plan.ts';

export interface Wish {
  difficulty: Difficulty;
  rounds: number;
  hasRival: boolean;
}

export interface Suggestion {
  sizes: Sizes;
  odds: Odds;
  /** False if no sizes fit the wish, and these only come nearest. */
  fits: boolean;
}

/** The chance of an outright win that each difficulty aims for. */
const WINS: Record<Difficulty, number> = { easy: 0.75, even: 0.5, hard: 0.25 };

/** No sizes fit a wish if their chance of a win is further than this from that aim. */
const LEEWAY = 0.15;

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

/** Sizes fit a wish when the planner would describe them in the wish's own words. */
export const fitsWish = (sizes: Sizes, odds: Odds, { difficulty, rounds }: Wish) =>
  difficultyOf(odds) === difficulty && wholeRounds(odds) === rounds && !flawOf(sizes, odds);

/** How far sizes are from a wish. A larger Patience must earn its place. */
const distance = ({ sizes, odds }: Suggestion, { difficulty, rounds }: Wish) =>
  3 * Math.abs(odds.win - WINS[difficulty]) +
  Math.abs(odds.rounds / rounds - 1) +
  (flawOf(sizes, odds) ? 2 - odds.everyoneActs : 0) +
  sizes.patience / 100;

function search(wish: Wish, { party, houseRules }: Omit<Plan, 'sizes'>, skipsTooEasy: boolean): Suggestion {
  const oddsFor = oddsAt(party, houseRules);
  // A rival has one Check a Round, so a larger clock would hardly ever fill.
  const rivals = wish.hasRival ? upTo(wish.rounds + 2) : [undefined];
  const nearest = (some: Suggestion[]) =>
    some.reduce((best, other) => (distance(other, wish) < distance(best, wish) ? other : best));
  const tried: Suggestion[] = [];
  // A clock that is too easy only gets easier with more Patience, so it need not be tried again.
  const tooEasy = new Map<number | undefined, number>();
  for (const patience of upTo(MAX_CLOCK_SIZE)) {
    for (const rival of rivals) {
      for (const persuasion of upTo(MAX_CLOCK_SIZE).slice(tooEasy.get(rival))) {
        const sizes = { patience, persuasion, rival };
        const odds = oddsFor(raceOf({ party, sizes, houseRules }));
        tried.push({ sizes, odds, fits: fitsWish(sizes, odds, wish) });
        if (skipsTooEasy && odds.win > WINS[wish.difficulty] + LEEWAY) tooEasy.set(rival, persuasion);
        // A larger clock is only harder, and longer.
        if (odds.win < Math.max(SLIMMEST, WINS[wish.difficulty] - LEEWAY) || wholeRounds(odds) > wish.rounds)
          break;
      }
    }
    const fitting = tried.filter(({ fits }) => fits);
    if (fitting.length) return nearest(fitting);
  }
  return nearest(tried);
}

/** The sizes that fit, with the smallest Patience. If none does, the nearest, which may be too easy. */
export function sizesFor(wish: Wish, setting: Omit<Plan, 'sizes'>) {
  const found = search(wish, setting, true);
  return found.fits ? found : search(wish, setting, false);
}

function roomierPatience(plan: Plan): Suggestion | undefined {
  for (const patience of upTo(MAX_CLOCK_SIZE)) {
    const odds = oddsOf({ ...plan, sizes: { patience } });
    if (!flawOf({ patience }, odds)) return { sizes: { patience }, odds, fits: true };
  }
  return undefined;
}

/** Sizes that give a plan's party the kind of scene that `model` is, or an even fight if that is flawed itself. */
export function sizesLike(model: Plan, plan: Plan, odds = oddsOf(model)): Suggestion | undefined {
  if (!plan.sizes.persuasion) return roomierPatience(plan);
  const hasRival = !!plan.sizes.rival;
  // A rival needs a second Round to make a race of it.
  const rounds = Math.min(MOST_ROUNDS, Math.max(hasRival ? 2 : 1, wholeRounds(odds)));
  const difficulty = flawOf(model.sizes, odds) ? 'even' : difficultyOf(odds);
  const found = sizesFor({ difficulty, rounds, hasRival }, plan);
  return flawOf(found.sizes, found.odds) ? undefined : found;
}

/** Nothing for a scene that needs none, or that no sizes can mend. */
export const betterSizes = (plan: Plan, odds = oddsOf(plan)) =>
  flawOf(plan.sizes, odds) ? sizesLike(plan, plan, odds) : undefined;
