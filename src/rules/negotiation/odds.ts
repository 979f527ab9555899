// Exact odds for a scene in which each PC makes a Check each Round, and then the rival, against one Patience Clock.
import { MAX_CLOCK_SIZE } from '../clock.ts';
import { citeAnswer, type HouseRules } from '../house-rules.ts';
import { cite, expectAllowed, type Answer } from '../outcome.ts';
import { chance, idsOf, wholeNumber } from '../values.ts';
import { PERFORMANCES, type Performance } from './amounts.ts';
import { check } from './checks.ts';
import { emptyClock, start, status, type Scene } from './scene.ts';

export const USUAL_PCS = 4;
export const MOST_PCS = 8;

export interface Sizes {
  patience: number;
  persuasion: number;
  houseRules?: HouseRules;
}

export interface Race extends Sizes {
  /** The size of a rival's Persuasion Clock, if there is a rival. */
  rival?: number;
  pcs?: number;
}

/** Each is a share of all Checks, from 0 to 1. Performance is independent of success. */
export interface Chances {
  success: number;
  strong: number;
  weak: number;
  rivalSuccess?: number;
}

/** Half of all Checks succeed, and none is Strong or Weak: what the ruling `persuasion-size` sizes by. */
export const EVEN_CHANCES: Chances = { success: 0.5, strong: 0, weak: 0 };

export interface Odds {
  win: number;
  both: number;
  out: number;
  rival: number;
  /** The rival's clock fills on the same Check as Patience, and the GM must choose. */
  rivalBoth: number;
  /** The chance that the scene is still open when the last PC's first turn comes. */
  everyoneActs: number;
  /** How long it lasts on average. A Round that is cut short counts as its share. */
  rounds: number;
}

type Ending = 'win' | 'both' | 'out' | 'rival' | 'rivalBoth';

/** A chance is exactly 1 only if nothing else can happen, however the sums round. */
const shareOf = (part: number, ...others: number[]) =>
  others.some(Boolean) ? Math.min(part, 1 - Number.EPSILON) : 1;

/** What each result does for one side, found by playing that Check. */
function sideOf(by: 'party' | 'rival', chances: Chances, houseRules?: HouseRules) {
  const play = (size: number, success: boolean, performance: Performance) =>
    expectAllowed(
      check(start({ patience: size, persuasion: size, rival: size, houseRules }).state, {
        by,
        success,
        performance,
      }),
    ).state;
  const { success: rate, strong, weak } = chances;
  const shares = { weak, strong, normal: Math.max(0, 1 - strong - weak) };
  const results = PERFORMANCES.flatMap((performance) =>
    [true, false].map((success) => {
      const { targets, persuasion, rivals } = play(MAX_CLOCK_SIZE, success, performance);
      return {
        weight: shares[performance] * (success ? rate : 1 - rate),
        cost: targets[0]?.patience.filled ?? 0,
        toParty: persuasion?.filled ?? 0,
        toRival: rivals[0]?.persuasion.filled ?? 0,
      };
    }),
  );
  const [alone, together]: [Ending, Ending] = by === 'party' ? ['win', 'both'] : ['rival', 'rivalBoth'];
  const tie = status(play(1, true, 'normal'));
  const withPatience: Ending = tie === 'out-of-patience' ? 'out' : tie === 'both-filled' ? together : alone;
  return { results: results.filter(({ weight }) => weight > 0), alone, withPatience };
}

/** Makes the function that gives the odds of any sizes, at these chances. */
export function oddsAt(chances: Chances, houseRules?: HouseRules) {
  const { success, strong, weak, rivalSuccess = success } = chances;
  chance('success', success);
  chance('weak', weak, 1 - chance('strong', strong));
  const party = sideOf('party', chances, houseRules);
  const opponent = sideOf('rival', { ...chances, success: chance('rivalSuccess', rivalSuccess) }, houseRules);

  return function oddsOf({ patience, persuasion, rival, pcs = USUAL_PCS }: Race): Odds {
    const turns = pcs + (rival ? 1 : 0);
    const rivalSize = rival ?? 1;
    // The first Round's turns are counted apart from all later ones, to tell who has yet to act.
    const slots = 2 * turns;
    const indexOf = (spent: number, ours: number, theirs: number) =>
      ((spent * persuasion + ours) * rivalSize + theirs) * slots;
    const reached = new Float64Array(indexOf(patience, 0, 0)).fill(1, 0, 1);
    const total = { win: 0, both: 0, out: 0, rival: 0, rivalBoth: 0, everyoneActs: 0, rounds: 0 };
    let endsEarly = 0;

    function takeTurn(spent: number, ours: number, theirs: number, slot: number, share: number) {
      const { results, alone, withPatience } = slot % turns < pcs ? party : opponent;
      const next = slot + 1 < slots ? slot + 1 : turns;
      total.rounds += share / turns;
      if (slot === pcs - 1) total.everyoneActs += share;
      for (const { weight, cost, toParty, toRival } of results) {
        const isOut = spent + cost >= patience;
        const isFull = ours + toParty >= persuasion || theirs + toRival >= rivalSize;
        if (isFull || isOut) {
          total[!isFull ? 'out' : isOut ? withPatience : alone] += share * weight;
          if (slot < pcs - 1) endsEarly += share * weight;
        } else {
          const index = indexOf(spent + cost, ours + toParty, theirs + toRival) + next;
          reached[index] = (reached[index] ?? 0) + share * weight;
        }
      }
    }

    // Every Check fills something, so play only ever moves to a later index.
    for (let index = 0; index < reached.length; index++) {
      const share = reached[index];
      if (!share) continue;
      const fills = Math.floor(index / slots);
      const beforeRival = Math.floor(fills / rivalSize);
      takeTurn(
        Math.floor(beforeRival / persuasion),
        beforeRival % persuasion,
        fills % rivalSize,
        index % slots,
        share,
      );
    }
    const { everyoneActs, rounds, ...endings } = total;
    const shares = idsOf(endings).map((ending, _, all) => [
      ending,
      shareOf(endings[ending], ...all.map((other) => (other === ending ? 0 : endings[other]))),
    ]);
    return {
      ...(Object.fromEntries(shares) as typeof endings),
      everyoneActs: shareOf(everyoneActs, endsEarly),
      rounds,
    };
  };
}

export const startRace = ({ patience, persuasion, houseRules }: Sizes) =>
  start({
    patience: emptyClock(patience, 'patience').size,
    persuasion: emptyClock(persuasion, 'persuasion').size,
    houseRules,
  }).state;

export const citeCost = ({ houseRules }: Scene) =>
  citeAnswer(houseRules, 'negotiation/filling-patience', 'success-costs-patience');

export const citeTies = ({ houseRules }: Scene) =>
  citeAnswer(houseRules, 'negotiation/goal', 'both-clocks-fill');

/** For independent Checks on the default fills, where nobody undermines, sits out or settles early. */
export function odds(race: Race, chances: Chances): Answer<Odds> {
  const opening = startRace(race);
  if (race.rival !== undefined) emptyClock(race.rival, 'rival');
  if (race.pcs !== undefined) wholeNumber('pcs', race.pcs, 1, MOST_PCS);
  const apart = cite(
    'Performance is rolled apart from success.',
    'negotiation/filling-patience',
    'performance-and-success',
  );
  const shared = race.rival
    ? [
        cite(
          'The rival’s Checks spend the same Patience.',
          'negotiation/rival-clock',
          'whose-checks-cost-patience',
        ),
      ]
    : [];
  return {
    ...oddsAt(chances, race.houseRules)(race),
    because: [citeCost(opening), apart, citeTies(opening), ...shared],
  };
}
