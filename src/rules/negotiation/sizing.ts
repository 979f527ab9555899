import { MAX_CLOCK_SIZE } from '../clock.ts';
import type { HouseRules } from '../house-rules.ts';
import { cite, expectAllowed, type Answer } from '../outcome.ts';
import { count } from '../words.ts';
import { FILLS, PATIENCE_SIZE } from './amounts.ts';
import { check } from './checks.ts';
import { citeCost, citeTies, EVEN_CHANCES, odds, startRace, type Sizes } from './odds.ts';
import { status, type Scene } from './scene.ts';

/** A run of successful Checks that fills Persuasion, with as few Strong as that length allows. */
export interface Route {
  checks: number;
  strong: number;
}

export type Sizing =
  | { best: 'win' | 'both-filled'; fastest: Route; fewestStrong: Route }
  | { best: 'out-of-patience'; mostFilled: number };

/** Every Check succeeds, and the first `strong` of them are Strong. */
function run(opening: Scene, strong: number) {
  let [scene, checks] = [opening, 0];
  while (status(scene) === 'open') {
    const performance = checks++ < strong ? 'strong' : 'normal';
    scene = expectAllowed(check(scene, { by: 'party', success: true, performance })).state;
  }
  return { scene, ending: status(scene), route: { checks, strong } };
}

/** The best that the Party can do with these sizes, on the default fills and with no opposition. */
export function sizing(sizes: Sizes): Answer<Sizing> {
  const opening = startRace(sizes);
  const best = run(opening, Infinity);
  const fills = cite(
    `A success fills ${count(FILLS.persuasion, 'section')} of Persuasion, or ${FILLS.strongPersuasion} when Strong.`,
    'negotiation/filling-persuasion',
    'persuasion-size',
  );
  const because = [citeCost(opening), fills, citeTies(opening)];
  if (best.ending === 'out-of-patience')
    return { best: best.ending, mostFilled: best.scene.persuasion?.filled ?? 0, because };

  const routes = Array.from({ length: best.route.checks + 1 }, (_, strong) => run(opening, strong))
    .filter(({ ending }) => ending === best.ending)
    .map(({ route }) => route);
  return {
    best: best.ending === 'persuaded' ? 'win' : 'both-filled',
    fastest: routes.find(({ checks }) => checks === best.route.checks) as Route,
    fewestStrong: routes[0] as Route,
    because,
  };
}

/** The largest Persuasion size that plain successes win, that Strong ones win, and that can be filled at all. */
export function sizeLimits(patience: number, houseRules?: HouseRules) {
  function largest(strong: number, ...endings: string[]) {
    let size = 0;
    const fits = () =>
      endings.includes(run(startRace({ patience, persuasion: size + 1, houseRules }), strong).ending);
    while (size < MAX_CLOCK_SIZE && fits()) size++;
    return size;
  }
  return {
    plain: largest(0, 'persuaded'),
    strong: largest(Infinity, 'persuaded'),
    together: largest(Infinity, 'persuaded', 'both-filled'),
  };
}

/** The Party's chance of an outright win on `EVEN_CHANCES`, for each size that plain successes can fill in time. */
export const winsBySize = (patience: number) =>
  Array.from({ length: sizeLimits(patience).plain }, (_, index) => ({
    size: index + 1,
    win: odds({ patience, persuasion: index + 1 }, EVEN_CHANCES).win,
  }));

/** The Persuasion size that comes nearest to an even scene. */
export function evenSize(patience: number, houseRules?: HouseRules) {
  const offEven = (persuasion: number) =>
    Math.abs(odds({ patience, persuasion, houseRules }, EVEN_CHANCES).win - 0.5);
  let size = 1;
  // The odds only fall as the size grows.
  for (let off = offEven(size); size < MAX_CLOCK_SIZE; size++) {
    const next = offEven(size + 1);
    if (next >= off) break;
    off = next;
  }
  return size;
}

/** The cheat sheet's line on sizes. */
export function sizeAdvice(houseRules?: HouseRules) {
  const even = evenSize(PATIENCE_SIZE, houseRules);
  return `Against a Patience of ${PATIENCE_SIZE}, Persuasion ${even} is an even scene, and ${even + 1} a hard one.`;
}
