// A GM who plays at random.
import fc from 'fast-check';
import { expect } from 'vitest';
import { ROLLS } from '@/lib/inputs/negotiation.ts';
import { spelledOut } from '@/rules/house-rules.ts';
import { actionsFor, DAY, weightsFor } from '@/rules/influence/index.ts';
import { purposesFor } from '@/rules/negotiation/index.ts';
import { clocksOf, kindOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { hideablesOf } from '@/table/model/visibility.ts';
import { aimId, everyoneIn } from '@/table/negotiation/model/rollers.ts';
import { table } from './helpers.ts';

const from = (list, number) => list[number % list.length];
const everyone = ({ scene }) => [...scene.rivals, ...scene.targets, ...scene.pcs].map(({ id }) => id);
const aClock = (tracker, number) => from(clocksOf(tracker), number).id;
const sides = (tracker, a, b) => ({
  who: from(['party', ...everyone(tracker)], a),
  target: from(tracker.scene.targets, b).id,
});

/** A Check by anyone, to persuade, to undermine or to add to Patience. */
function check(tracker, a, b) {
  const { scene } = tracker;
  const { who, target } = sides(tracker, a, b);
  const { actor } = everyoneIn(scene, target).find(({ id }) => id === who);
  const aims = purposesFor(scene, actor).map((purpose) => aimId(scene, purpose));
  return ['check', { who, target, aim: from(aims, b >> 3) ?? 'fill', roll: from(ROLLS, b), amounts: {} }];
}

// Each turns a tracker and two random numbers into a move and its details.
const SHARED = [
  ({ notes }, a) => ['setNotes', `${notes.slice(a % 3)}NOTE${a}`],
  (_, a) => ['writeText', { id: from(['situation', 'opening', 'failure'], a), text: 'PREPARED' }],
  (_, a) => [
    'writeCue',
    {
      list: from(['rival', 'timer', 'ticks', 'days'], a),
      key: from(['1/2', '2/2'], a >> 2),
      text: 'PREPARED',
    },
  ],
  (_, a) => ['tell', { text: `Told${a}` }],
  ({ log }, a) => ['setEntryNote', { at: a % log.length, note: 'NOTE' }],
  (_, a) => ['show', a % 4 > 0],
  (_, a) => ['archive', a % 4 === 0],
  (tracker, a, b) => [
    'setVisibility',
    { id: from(hideablesOf(tracker), a).id, to: from(['shown', 'numbers-hidden', 'secret'], b) },
  ],
];
const MOVES = {
  negotiation: [
    ...['addTarget', 'addRival', 'addPc', 'nextRound', 'addTimer', 'addPersuasion', 'tickTimer'].map(
      (move) => () => [move],
    ),
    // Three times, so that Checks are common enough to end scenes.
    check,
    check,
    check,
    (tracker, a, b) => ['offer', { ...sides(tracker, a, b), terms: `Terms${a}x${b}.` }],
    (tracker, a, b) => ['pick', sides(tracker, a, b)],
    (_, a) => ['prepareTerms', { when: from(['0', '1', 'last'], a), text: 'PREPARED' }],
    (tracker, a, b) => ['fillClock', { clock: aClock(tracker, a), filled: b % 5 }],
    (tracker, a, b) => ['resizeClock', { clock: aClock(tracker, a), size: 1 + (b % 5) }],
    (tracker, a) => ['removeClock', aClock(tracker, a)],
    (tracker, a, b) => ['separatePatience', { rival: from(everyone(tracker), a), separate: b % 3 > 0 }],
    (_, a) => ['answer', a % 3 === 0],
    (_, a) => ['breakTie', from(['patience', 'persuasion'], a)],
    () => ['walkAway', 'new-conflict'],
  ],
  influence: [
    ...['discoverTrick', 'loseLeverage', 'findLeverage', 'meetDemand'].map((move) => () => [move]),
    ({ roll }, a, b) => [
      'roll',
      { action: roll.action, outcome: from(['perfect', 'critical', 'failure'], a), override: b % 2 > 0 },
    ],
    ({ attempt }, a) => ['setRoll', { action: from(actionsFor(attempt.approach), a) }],
    (_, a) => ['changeApproach', from(['persuasion', 'coercion'], a)],
    ({ attempt }, a) => ['reweigh', from(Object.keys(weightsFor(attempt.approach)), a)],
    (_, a) => ['setTicks', a % 9],
    (_, a) => ['weighThreat', a % 2 > 0],
  ],
};

const HOUSE_RULES = [
  { 'success-costs-patience': 'no', 'failure-counts': 'no' },
  { 'both-clocks-fill': 'patience', 'no-segment-cooldown': 'hour' },
  { 'both-clocks-fill': 'persuasion', 'length-of-a-month': 3 },
  spelledOut({}),
];

export function takeTurn(gm, [choice, which, a, b]) {
  const { trackers, history } = gm.campaign;
  const tracker = from(trackers, which);
  const direction = from(['undo', 'undo', 'redo'], a);
  if (!tracker || choice % 40 === 0)
    return gm.start(from(['negotiation', 'influence'], a)).move('show', true);
  if (choice % 40 === 1) return gm.act({ type: 'delete', trackerId: tracker.id });
  if (choice % 40 === 13) return gm.act({ type: 'time', change: { houseRules: from(HOUSE_RULES, a) } });
  if (choice % 40 < 4) return gm.skip(1 + (a % 20) * DAY);
  if (choice % 40 < 8) return history[direction].length ? gm.travel(direction) : gm;
  gm.trackerId = tracker.id;
  const member = from(gm.campaign.head.cast, a);
  if (choice % 40 < 11) return gm.name(from(kindOf(tracker).seats(tracker), a).id, `Name${b % 6}.`);
  if (choice % 40 === 11 && member)
    return gm.cast({
      do: from(['set', 'remove', 'merge'], b),
      personId: member.id,
      into: from(gm.campaign.head.cast, b).id,
      fields: { name: `Renamed${member.id}.`, notes: 'NOTE' },
    });
  if (choice % 40 === 12)
    return gm.act({ type: 'add', label: 'Again', tracker: runAgain(tracker, gm.campaign) });
  return gm.move(...from([...SHARED, ...MOVES[tracker.kind]], choice)(tracker, a, b));
}

export const number = fc.noBias(fc.nat(9999));
const turns = fc.array(fc.tuple(number, number, number, number), { minLength: 20, maxLength: 80 });

export const afterEveryTurn = (check, numRuns = 60) =>
  fc.assert(
    fc.property(turns, (list) => {
      const gm = table();
      const memory = {};
      for (const turn of list) {
        expect(takeTurn(gm, turn).last.problem).toBeUndefined();
        check(gm.campaign, memory);
      }
    }),
    { numRuns },
  );
