// Exact odds for a scene in which each PC makes a Check each Round, and then the rival, against one Patience Clock.
import { MAX_CLOCK_SIZE } from '../clock.ts';
import { citeAnswer, type HouseRules } from '../house-rules.ts';
import { cite, expectAllowed, type Answer } from '../outcome.ts';
import { chance, fields, idsOf, oneOf, wholeNumber } from '../values.ts';
import { PERFORMANCES } from './amounts.ts';
import { check, type Check } from './checks.ts';
import { persuasionOf, withClock } from './clocks.ts';
import { emptyClock, start, status, type Scene } from './scene.ts';

export const USUAL_PCS = 4;
export const MOST_PCS = 8;

export interface Sizes {
  patience: number;
  persuasion: number;
  houseRules?: HouseRules;
}

/** The sections filled so far, and how many PCs have had their turn in this Round. Each is 0 unless given. */
export interface Position {
  patience?: number;
  persuasion?: number;
  rival?: number;
  acted?: number;
}

export interface Race extends Sizes {
  /** The size of a rival's Persuasion Clock, if there is a rival. */
  rival?: number;
  pcs?: number;
  from?: Position;
  /** With `empty`, the Party's next Check undermines the rival. All later ones argue. */
  nextAim?: 'fill' | 'empty';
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
  /** How much longer it lasts on average. A Round that is cut short counts as its share. */
  rounds: number;
}

type Ending = 'win' | 'both' | 'out' | 'rival' | 'rivalBoth';

/** The sum of all else is `rest`. A chance is exactly 1 only if nothing else can happen, however the sums round. */
const shareOf = (part: number, rest: number) => (rest ? Math.min(part, 1 - Number.EPSILON) : 1);

/** Enough bits for the sections of one clock. */
const BITS = Math.ceil(Math.log2(MAX_CLOCK_SIZE));
const MASK = 2 ** BITS - 1;

const keyOf = (spent: number, ours: number, theirs: number) =>
  (spent << (2 * BITS)) | (ours << BITS) | theirs;

/** What one result of a Check adds to each clock, and how likely it is. */
interface Result {
  weight: number;
  cost: number;
  toParty: number;
  toRival: number;
}

/** What each result of one kind of Check does, found by playing that Check. */
function turnOf(by: 'party' | 'rival', aim: 'fill' | 'empty', chances: Chances, houseRules?: HouseRules) {
  const play = (scene: Scene, move: Pick<Check, 'aim' | 'success' | 'performance'>) =>
    expectAllowed(check(scene, { by, ...move })).state;
  const sized = (size: number) => start({ patience: size, persuasion: size, rival: size, houseRules }).state;
  // The rival's clock starts half full, so that it can move either way.
  const half = MAX_CLOCK_SIZE / 2;
  const before = withClock(sized(MAX_CLOCK_SIZE), persuasionOf(0), { size: MAX_CLOCK_SIZE, filled: half });
  const { success: rate, strong, weak } = chances;
  const shares = { weak, strong, normal: Math.max(0, 1 - strong - weak) };
  const results: Result[] = [];
  for (const performance of PERFORMANCES)
    for (const success of [true, false]) {
      const { targets, persuasion, rivals } = play(before, { aim, success, performance });
      const weight = shares[performance] * (success ? rate : 1 - rate);
      const [cost, toParty] = [targets[0]?.patience.filled ?? 0, persuasion?.filled ?? 0];
      const toRival = (rivals[0]?.persuasion.filled ?? 0) - half;
      const same = results.find(
        (other) => other.cost === cost && other.toParty === toParty && other.toRival === toRival,
      );
      if (same) same.weight += weight;
      else if (weight > 0) results.push({ weight, cost, toParty, toRival });
    }
  const [alone, together]: [Ending, Ending] = by === 'party' ? ['win', 'both'] : ['rival', 'rivalBoth'];
  const tie = status(play(sized(1), { success: true }));
  const withPatience: Ending = tie === 'out-of-patience' ? 'out' : tie === 'both-filled' ? together : alone;
  return { results, alone, withPatience };
}

type Turn = ReturnType<typeof turnOf>;

/** The positions in which a race may still be open, and the chance of each by its key. */
const noPositions = () => ({ keys: [] as number[], chances: new Float64Array(2 ** (3 * BITS)) });

type Positions = ReturnType<typeof noPositions>;

/** The planner tries hundreds of sizes, so these are made once. Each race leaves them empty. */
let workspace: [Positions, Positions] | undefined;

/** Plays one Check from every position in `open`, which it leaves empty. What goes on is put in `next`. */
function playTurn(race: Race, results: Result[], open: Positions, next: Positions) {
  const { patience, persuasion, rival = 1 } = race;
  let [played, out, full, fullAndOut] = [0, 0, 0, 0];
  for (const key of open.keys) {
    const share = open.chances[key] as number;
    open.chances[key] = 0;
    played += share;
    for (const { weight, cost, toParty, toRival } of results) {
      const spent = (key >> (2 * BITS)) + cost;
      const ours = ((key >> BITS) & MASK) + toParty;
      const theirs = Math.max(0, (key & MASK) + toRival);
      const isFull = ours >= persuasion || theirs >= rival;
      if (isFull && spent >= patience) fullAndOut += share * weight;
      else if (isFull) full += share * weight;
      else if (spent >= patience) out += share * weight;
      else {
        const after = keyOf(spent, ours, theirs);
        if (!next.chances[after]) next.keys.push(after);
        next.chances[after] = (next.chances[after] as number) + share * weight;
      }
    }
  }
  open.keys = [];
  return { played, out, full, fullAndOut };
}

/** Makes the function that gives the odds of any sizes, at these chances. */
export function oddsAt(chances: Chances, houseRules?: HouseRules) {
  const { success, strong, weak, rivalSuccess = success } = chances;
  chance('success', success);
  chance('weak', weak, 1 - chance('strong', strong));
  const rivalChances = { ...chances, success: chance('rivalSuccess', rivalSuccess) };
  const arguing = turnOf('party', 'fill', chances, houseRules);
  const rivalArguing = turnOf('rival', 'fill', rivalChances, houseRules);

  return function oddsOf(race: Race): Odds {
    const { pcs = USUAL_PCS, from = {} } = race;
    const turns = pcs + (race.rival ? 1 : 0);
    let [open, next] = (workspace ??= [noPositions(), noPositions()]);
    const first = keyOf(from.patience ?? 0, from.persuasion ?? 0, from.rival ?? 0);
    open.keys.push(first);
    open.chances[first] = 1;

    const total = { win: 0, both: 0, out: 0, rival: 0, rivalBoth: 0 };
    let [checks, everyoneActs, endsEarly] = [0, 0, 0];
    let partysTurn: Turn = race.nextAim === 'empty' ? turnOf('party', 'empty', chances, houseRules) : arguing;
    // Every Check that argues fills something, so the positions run out.
    for (let turn = from.acted ?? 0; open.keys.length; turn++) {
      const isPartys = turn % turns < pcs;
      const { results, alone, withPatience } = isPartys ? partysTurn : rivalArguing;
      const { played, out, full, fullAndOut } = playTurn(race, results, open, next);
      [open, next] = [next, open];
      if (isPartys) partysTurn = arguing;
      total.out += out;
      total[alone] += full;
      total[withPatience] += fullAndOut;
      checks += played;
      if (turn === pcs - 1) everyoneActs = played;
      if (turn < pcs - 1) endsEarly += out + full + fullAndOut;
    }
    const { win, both, out, rival, rivalBoth } = total;
    return {
      win: shareOf(win, both + out + rival + rivalBoth),
      both: shareOf(both, win + out + rival + rivalBoth),
      out: shareOf(out, win + both + rival + rivalBoth),
      rival: shareOf(rival, win + both + out + rivalBoth),
      rivalBoth: shareOf(rivalBoth, win + both + out + rival),
      everyoneActs: shareOf(everyoneActs, endsEarly),
      rounds: checks / turns,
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

/** Throws unless the scene is still open at `from`, and has a rival for `nextAim` to undermine. */
function checkPosition({ patience, persuasion, rival, pcs = USUAL_PCS, from = {}, nextAim = 'fill' }: Race) {
  const most = { patience: patience - 1, persuasion: persuasion - 1, rival: (rival ?? 1) - 1, acted: pcs };
  for (const [key, value = 0] of Object.entries(fields('from', from)))
    wholeNumber(`from.${key}`, value, 0, most[oneOf('A key of from', key, idsOf(most))]);
  if (oneOf('nextAim', nextAim, ['fill', 'empty']) === 'empty' && !rival)
    throw new RangeError('nextAim can be "empty" only in a race with a rival.');
}

/** For independent Checks on the default fills, where nobody sits out or settles early, or undermines but by `nextAim`. */
export function odds(race: Race, chances: Chances): Answer<Odds> {
  const opening = startRace(race);
  if (race.rival !== undefined) emptyClock(race.rival, 'rival');
  if (race.pcs !== undefined) wholeNumber('pcs', race.pcs, 1, MOST_PCS);
  checkPosition(race);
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
  const emptying =
    race.nextAim === 'empty'
      ? [citeAnswer(opening.houseRules, 'negotiation/emptying-a-rival-clock', 'emptying-amount')]
      : [];
  return {
    ...oddsAt(chances, race.houseRules)(race),
    because: [citeCost(opening), apart, citeTies(opening), ...shared, ...emptying],
  };
}
