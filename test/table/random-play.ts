// A GM who plays at random.
import fc from 'fast-check';
import { expect } from 'vitest';
import { ROLLS } from '@/lib/inputs/negotiation.ts';
import { spelledOut } from '@/rules/house-rules.ts';
import { actionsFor, DAY, weightsFor } from '@/rules/influence/index.ts';
import { purposesFor } from '@/rules/negotiation/index.ts';
import { cueListsOf } from '@/scene/cue-lists.ts';
import { placed } from '@/scene/cues.ts';
import { rollInPlay } from '@/table/influence/model/scene.ts';
import { clocksOf, kindOf, sceneOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { hideablesOf } from '@/table/model/visibility.ts';
import { aimId, everyoneIn } from '@/table/negotiation/model/rollers.ts';
import { table } from './helpers.ts';

const from = (list, number) => list[number % list.length];
const everyone = ({ negotiation: { rivals, targets, pcs } }) =>
  [...rivals, ...targets, ...pcs].map(({ id }) => id);
const aClock = (tracker, number) => from(clocksOf(tracker), number).id;
const sides = (tracker, a, b) => ({
  who: from(['party', ...everyone(tracker)], a),
  target: from(tracker.negotiation.targets, b).id,
});

/** A Check by anyone, to persuade, to undermine or to add to Patience. */
function check(tracker, a, b) {
  const { negotiation } = tracker;
  const { who, target } = sides(tracker, a, b);
  const { actor } = everyoneIn(negotiation, target).find(({ id }) => id === who);
  const aims = purposesFor(negotiation, actor).map((purpose) => aimId(negotiation, purpose));
  return ['check', { who, target, aim: from(aims, b >> 3) ?? 'fill', roll: from(ROLLS, b), amounts: {} }];
}

/** A line at any place of any list that the Scene shows, as its editor sends one. */
export function cue(tracker, a, b) {
  const { id, size } = from(cueListsOf(sceneOf(tracker, [])), a);
  const at = b % ((size ?? 6) + 1);
  const { place, text, ...there } =
    placed(tracker.scene.cues, id, size).find((each) => each.place === at) ?? {};
  return ['writeCue', { on: id, at, ...(size && { of: size }), ...there, text: `PREPARED${a}x${b}` }];
}

// Each turns a tracker and two random numbers into a move and its details.
const SHARED_PLAY = [
  ({ notes }, a) => ['setNotes', `${notes.slice(a % 3)}NOTE${a}`],
  (_, a) => ['tell', { text: `Told${a}` }],
  (_, a) => ['setDraft', { text: `NOTE${a}` }],
  ({ log }, a) => ['setNote', { entry: from(log, a).id, note: 'NOTE' }],
  (_, a) => ['show', a % 4 > 0],
  (_, a) => ['archive', a % 4 === 0],
  (_, a) => ['end', from(['succeeded', 'failed', 'reopened', 'reopened', 'reopened', 'reopened'], a)],
  ...Array(2).fill((tracker, a, b) => [
    'setVisibility',
    { id: from(hideablesOf(tracker), a).id, to: from(['shown', 'numbers-hidden', 'secret'], b) },
  ]),
];

/** What the dock sends. */
export const PLAY = {
  negotiation: [
    ...SHARED_PLAY,
    ...['nextRound', 'tickTimer'].map((move) => () => [move]),
    // Several times, so that Checks are common enough to end scenes.
    ...Array(4).fill(check),
    (tracker, a, b) => ['offer', { ...sides(tracker, a, b), terms: `Terms${a}x${b}.` }],
    (tracker, a, b) => ['pick', sides(tracker, a, b)],
    (tracker, a, b) => ['fillClock', { clock: aClock(tracker, a), filled: b % 5 }],
    (_, a) => ['answer', a % 3 === 0],
    (_, a) => ['breakTie', from(['patience', 'persuasion'], a)],
    () => ['walkAway', 'new-conflict'],
  ],
  influence: [
    ...SHARED_PLAY,
    ...['discoverTrick', 'loseLeverage', 'findLeverage', 'meetDemand'].map((move) => () => [move]),
    ...Array(2).fill((tracker, a, b) => [
      'roll',
      {
        action: rollInPlay(tracker).action,
        outcome: from(['perfect', 'critical', 'failure'], a),
        override: b % 2 > 0,
      },
    ]),
    ({ attempt }, a) => ['pickRoll', { action: from(actionsFor(attempt.approach), a) }],
    (_, a) => ['switchApproach', from(['persuasion', 'coercion'], a)],
    (_, a) => ['setTicks', a % 9],
    (_, a) => ['weighThreat', a % 2 > 0],
  ],
};

const SHARED_WRITING = [
  (_, a) => ['writeText', { id: from(['situation', 'why', 'summary'], a), text: 'PREPARED' }],
  (_, a) => ['writeCue', { on: from(['opening', 'failure'], a), text: 'PREPARED' }],
  ({ scene }, a) => ['writeWants', { seatId: from(scene.people, a).seat, wants: 'PREPARED' }],
  cue,
];

/** What the Scene and a clock's dialog send. */
export const WRITING = {
  negotiation: [
    ...SHARED_WRITING,
    ...['addTarget', 'addRival', 'addPc', 'addTimer', 'addPersuasion'].map((move) => () => [move]),
    (tracker, a, b) => ['resizeClock', { clock: aClock(tracker, a), size: 1 + (b % 5) }],
    (tracker, a) => ['removeClock', aClock(tracker, a)],
    (tracker, a, b) => ['separatePatience', { rival: from(everyone(tracker), a), separate: b % 3 > 0 }],
  ],
  influence: [
    ...SHARED_WRITING,
    ({ scene }, a) => ['prepareRoll', { action: from(actionsFor(scene.clock.approach), a) }],
    (_, a) => ['prepareApproach', from(['persuasion', 'coercion'], a)],
    ({ scene }, a) => ['prepareWeight', from(Object.keys(weightsFor(scene.clock.approach)), a)],
    ({ attempt }, a) => ['reweigh', from(Object.keys(weightsFor(attempt.approach)), a)],
  ],
};

/** Sends one of `moves` to the tracker that the GM is on. */
export const moveAtRandom = (gm, moves, [choice, , a, b]) =>
  gm.move(...from(moves, choice)(gm.tracker, a, b));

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
  return moveAtRandom(gm, [...PLAY[tracker.kind], ...WRITING[tracker.kind]], [choice, which, a, b]);
}

export const number = fc.noBias(fc.nat(9999));
export const turns = fc.array(fc.tuple(number, number, number, number), { minLength: 20, maxLength: 80 });

export const afterEveryTurn = (check, numRuns = 60) =>
  fc.assert(
    fc.property(turns, (list) => {
      const gm = table();
      const memory = {};
      for (const turn of list) {
        expect([undefined, 'This scene has ended']).toContain(takeTurn(gm, turn).last.problem);
        check(gm.campaign, memory);
      }
    }),
    { numRuns },
  );
