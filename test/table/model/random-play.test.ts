import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROLLS } from '@/lib/inputs/negotiation.ts';
import { spelledOut } from '@/rules/house-rules.ts';
import { DAY, weightsFor } from '@/rules/influence/index.ts';
import { clocksOf, kindOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { publicTrackers } from '@/table/players/public-trackers.ts';
import { writeBackups } from '@/table/storage/backup.ts';
import { DATABASE_FORMATS } from '@/table/storage/formats.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { readRecords, withRecords } from '@/table/storage/records.ts';
import { NOTHING_SAVED } from '@/table/storage/saved-campaign.ts';
import { typedBetween } from '@/table/typing.ts';
import { playersGet, table } from '../helpers.ts';

const from = (list, number) => list[number % list.length];
const everyone = ({ scene }) => [...scene.rivals, ...scene.targets, ...scene.pcs].map(({ id }) => id);
const aClock = (tracker, number) => from(clocksOf(tracker), number).id;
const sides = (tracker, a, b) => ({
  who: from(['party', ...everyone(tracker)], a),
  target: from(tracker.scene.targets, b).id,
});

// Each turns a tracker and two random numbers into a move and its details.
const SHARED = [
  ({ notes }, a) => ['typeNotes', typedBetween(notes, notes.slice(a % 3) + a)],
  (_, a) => ['show', a % 4 > 0],
  (_, a) => ['archive', a % 4 === 0],
  (tracker, a, b) => [
    'reveal',
    { clock: from(kindOf(tracker).switches(tracker), a).id, visible: b % 3 === 0 },
  ],
];
const MOVES = {
  negotiation: [
    ...['addTarget', 'addRival', 'addPc', 'nextRound', 'addTimer', 'addPersuasion', 'tickTimer'].map(
      (move) => () => [move],
    ),
    (tracker, a, b) => [
      'check',
      { ...sides(tracker, a, b), aim: 'fill', roll: from(Object.values(ROLLS), b), amounts: {} },
    ],
    (tracker, a, b) => ['offer', sides(tracker, a, b)],
    (tracker, a, b) => ['pick', sides(tracker, a, b)],
    ({ terms }, a) => ['type', { field: 'terms', typed: typedBetween(terms, `Terms ${a}`) }],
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

function takeTurn(gm, [choice, which, a, b]) {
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
  if (choice % 40 < 11) return gm.name(from(kindOf(tracker).seats(tracker), a).id, `N${b % 6}`);
  if (choice % 40 === 11 && member)
    return gm.cast({ do: from(['rename', 'remove'], b), memberId: member.id, name: `N${b % 7}` });
  if (choice % 40 === 12)
    return gm.act({ type: 'add', label: 'Again', tracker: runAgain(tracker, gm.campaign.head) });
  return gm.move(...from([...SHARED, ...MOVES[tracker.kind]], choice)(tracker, a, b));
}

const number = fc.noBias(fc.nat(9999));
const turns = fc.array(fc.tuple(number, number, number, number), { minLength: 20, maxLength: 80 });

const afterEveryTurn = (check) =>
  fc.assert(
    fc.property(turns, (list) => {
      const gm = table();
      const memory = {};
      for (const turn of list) {
        expect(takeTurn(gm, turn).last.problem).toBeUndefined();
        check(gm.campaign, memory);
      }
    }),
    { numRuns: 60 },
  );

test('all that is saved reads back the same, from its records and from a backup', () =>
  afterEveryTurn((campaign, memory) => {
    memory.stored = withRecords(memory.stored ?? NOTHING_SAVED, { ...NOTHING_SAVED, campaign });
    expect(readRecords(DATABASE_FORMATS, 'c', memory.stored.records)).toEqual({ ...memory.stored, campaign });
    expect(readIncoming(writeBackups([campaign])[0], '').value.campaigns).toEqual([campaign]);
  }));

test('undo then redo changes nothing, and undo shows the players no clock that they could not see', () =>
  afterEveryTurn((campaign) => {
    if (!campaign.history.undo.length) return;
    const gm = table(campaign).travel('undo');
    const visible = ({ trackers }) =>
      trackers
        .filter(({ shown, archived }) => shown && !archived)
        .flatMap((one) =>
          clocksOf(one).flatMap(({ id }) => (one.hidden.includes(id) ? [] : `${one.id} ${id}`)),
        );
    expect(visible(campaign)).toEqual(expect.arrayContaining(visible(gm.campaign)));
    const { head, trackers } = gm.travel('redo').campaign;
    expect({ head, trackers }).toEqual({ head: campaign.head, trackers: campaign.trackers });
  }));

/** Moves that touch only what is hidden in this tracker. */
function secretMoves(tracker) {
  const { hidden, scene, attempt, roll } = tracker;
  const notes = ['typeNotes', typedBetween('', 'secret')];
  if (attempt) {
    const onHidden = [
      ['setTicks', 8],
      ['reweigh', 'severe'],
      ['roll', { action: roll.action, outcome: 'critical', override: true }],
    ];
    return [
      notes,
      ['discoverTrick'],
      ['weighThreat', false],
      ...(hidden.includes(attempt.approach) ? onHidden : []),
    ];
  }
  // A conclusion is said aloud, and an order of filling that rests on a hidden clock is the GM's to change.
  const isSettled = scene.conclusion || scene.winner || scene.tied;
  const names = [...scene.targets, ...scene.rivals]
    .filter(({ id }) =>
      clocksOf(tracker).every((clock) => !clock.id.endsWith(id) || hidden.includes(clock.id)),
    )
    .map(({ id }) => ['typeName', { part: id, typed: typedBetween('', 'Secret') }]);
  const offers = scene.rivals
    .filter(({ id }) => hidden.includes(`rival-persuasion:${id}`))
    .map(({ id }) => ['offer', { who: id, target: scene.targets[0].id }]);
  const clocks = hidden.flatMap((clock) => [
    ['fillClock', { clock, filled: 24 }],
    ['resizeClock', { clock, size: 9 }],
  ]);
  return [
    notes,
    ['addTimer'],
    ['addRival'],
    ...names,
    ...offers,
    ...(isSettled ? [] : [['addTarget'], ...clocks]),
  ];
}

test('nothing hidden ever changes what the players get', () => {
  let cardsSeen = 0;
  afterEveryTurn((campaign) => {
    const before = playersGet(campaign);
    cardsSeen += publicTrackers(campaign).length;
    for (const tracker of campaign.trackers.filter(({ shown }) => shown)) {
      for (const move of secretMoves(tracker)) {
        const gm = Object.assign(table(campaign), { trackerId: tracker.id });
        expect(playersGet(gm.move(...move).campaign), JSON.stringify(move)).toEqual(before);
      }
    }
  });
  expect(cardsSeen).toBeGreaterThan(1000);
});
