import { expect, test } from 'vitest';
import { nameIn } from '@/table/cast/model/names.ts';
import { newPerson } from '@/table/cast/model/people.ts';
import { suggestionsFor } from '@/table/cast/model/suggestions.ts';
import { trackersWith } from '@/table/model/cast-changes.ts';
import { trackerFromLink } from '@/table/model/from-book.ts';
import { nameOfStep } from '@/table/model/history.ts';
import { entryInWords, titleOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { received } from '@/table/model/shared-tracker.ts';
import { seatedIn } from '@/table/tracker/seats.ts';
import { checkBy, playersGet, table } from '../helpers.ts';

const names = ({ campaign: { head } }) => head.cast.map(({ role, id }) => `${role} ${nameIn(head.cast, id)}`);
const attemptOn = (gm, target, outcome = 'Pay') => gm.start('influence').demand(target, outcome);
const set = (gm, name, fields) => gm.cast({ do: 'set', personId: gm.member(name).id, fields });
/** A tracker with its own people, as a tracker link holds it. */
const toShare = (tracker, { now, cast }) => ({ now, tracker, cast: seatedIn(tracker, cast) });
const partyOf = ({ seats }, { head }) =>
  Object.entries(seats).flatMap(([seatId, id]) => (seatId.startsWith('pc') ? nameIn(head.cast, id) : []));

test('a new name joins in the step that seats it, and an Instigator does not join the Party', () => {
  const gm = table().start('influence').name('instigator', 'Villain').name('target', 'Elias');
  expect(names(gm)).toEqual(['npc Villain', 'npc Elias']);
  expect(names(gm.travel('undo'))).toEqual(['npc Villain']);
  expect(gm.start('negotiation').tracker.negotiation.pcs).toEqual([]);
});

test('suggestions ignore case and accents, and tell namesakes apart', () => {
  const cast = ['Éloïse Marchand', 'Guard', 'Guardian', 'guard'].map((name, index) =>
    newPerson(`p${index}`, name),
  );
  const ids = (typed, taken = []) =>
    Object.values(suggestionsFor(typed, cast, taken)).map((some) => some.map(({ id }) => id).join());
  expect(
    [' ÉLOÏSE  marchand', 'eloise marchand', 'march', 'Guard', 'guard (2)'].map((typed) => ids(typed)),
  ).toEqual([
    ['p0', ''],
    ['', 'p0'],
    ['', 'p0'],
    ['p1,p3', 'p2'],
    ['p3', ''],
  ]);
  expect(ids('Guard', ['p1', 'p3'])).toEqual(['', 'p2']);
});

test.each([
  ['カイ', 'ガイ'],
  ['ハル', 'バル'],
  ['キヨウ', 'キョウ'],
  ['ก้อง', 'กอง'],
  ['Jo Ann', 'Joann'],
  ['Thảo', 'Thao'],
  ['Алёна', 'Алена'],
  ['Guard 1', 'Guard 01'],
])('%s and %s are two people, though one suggests the other', (one, other) => {
  const gm = table().start('influence').name('instigator', one);
  expect(suggestionsFor(other, gm.campaign.head.cast, []).alike).toHaveLength(1);
  expect(names(gm.name('target', other))).toEqual([`npc ${one}`, `npc ${other}`]);
});

test.each([
  ['Zoë', 'ZOE\u0308 '],
  ['ガイ', 'ｶﾞｲ'],
  ['O’Hara', "o'hara"],
  ['שרה', '\u200fשרה'],
])('%s and %s are one person', (one, other) => {
  expect(attemptOn(attemptOn(table(), one), other).campaign.head.cast).toHaveLength(1);
});

test('right-to-left text is isolated wherever it stands in a sentence, even one that is cut short', () => {
  const terms = `100 ${'מטבעות '.repeat(12)}זהב`;
  const gm = table().start('negotiation').type('title', '3 שודדים').move('show', true);
  gm.move('offer', { who: 'party', target: 'target-0', terms: `${terms}\u2069` });
  expect(gm.lastSaid().what).toBe(`The Party offers: “\u2068${terms}\u2069”`);
  expect(playersGet(gm.campaign)[0].detail).toBe(`On offer from the Party: \u2068${terms}\u2069`);
  expect(nameOfStep(gm.campaign, gm.campaign.history.undo.at(-1))).toEqual({
    label: expect.stringMatching(/^The Party offers: “\u2068100 [^\u2069]+…\u2069$/),
    tracker: '\u20683 שודדים\u2069',
  });
  gm.start('influence').name('instigator', 'שרה').name('target', 'Elias');
  expect(titleOf(gm.tracker, gm.campaign.head.cast)).toBe('\u200e\u2068שרה\u2069 → Elias');
});

test('a second Guard has notes, a Challenge and a wait of their own', () => {
  const gm = set(attemptOn(table(), 'Guard').roll(), 'Guard', { notes: 'Asleep', challenge: 'daunting' });
  gm.start('influence')
    .move('seat', { seatId: 'target', person: newPerson('second', 'Guard') })
    .type('stakes', 'Pay');
  expect([names(gm), gm.tracker.scene.roll.challenge, gm.roll().last.refusal]).toEqual([
    ['npc Guard', 'npc Guard (2)'],
    'average',
    undefined,
  ]);
  expect(gm.campaign.head.cast[1].notes).toBe('');
});

test('an attempt starts from the NPC’s Challenge, whichever was entered first', () => {
  const gm = attemptOn(table(), 'Elias').move('prepareRoll', { challenge: 'daunting' });
  gm.start('influence').move('prepareRoll', { challenge: 'difficult' }).name('target', 'Mara');
  const challengeOf = (target) => attemptOn(gm, target, 'Leave').tracker.scene.roll.challenge;
  expect(['ELIAS', 'Mara', 'Nobody'].map(challengeOf)).toEqual(['daunting', 'difficult', 'average']);
  attemptOn(gm, 'Elias', 'Kneel').move('prepareRoll', { challenge: 'average' });
  expect(gm.member('Elias').challenge).toBe('daunting');
});

test('a corrected name reaches every entry that is about that person, and no other words', () => {
  const gm = table()
    .start('negotiation')
    .move('addPc')
    .name('pc-1', 'Will')
    .name('target-0', 'Patience')
    .move('check', checkBy('pc-1'));
  gm.type('terms', 'the Last Will and Testament').move('offer', checkBy('target-0'));
  set(set(gm, 'Will', { name: '$& {pc-1}' }), 'Patience', { name: 'Prudence' });
  expect(entryInWords(gm.tracker, gm.tracker.log.at(-2), gm.campaign.head.cast).what).toBe(
    '$& {pc-1}: success',
  );
  expect(gm.lastSaid()).toMatchObject({
    what: 'Prudence offers: “the Last Will and Testament”',
    because: [{ says: 'Prudence proposes a Resolution. It costs no Patience.' }],
  });
});

test('giving a part to someone else leaves the past with whoever played it', () => {
  const gm = table()
    .start('negotiation')
    .name('target-0', 'Judge')
    .move('offer', checkBy('target-0'))
    .name('target-0', 'Clerk');
  expect([titleOf(gm.tracker, gm.campaign.head.cast), gm.lastSaid().what]).toEqual([
    'Negotiation with Clerk',
    'Judge offers',
  ]);
  expect(names(gm.cast({ do: 'remove', personId: gm.member('Judge').id }))).toEqual([
    'npc Judge',
    'npc Clerk',
  ]);
});

test('a rename never merges, and a merge keeps the notes and trackers of both', () => {
  const gm = attemptOn(attemptOn(table(), 'Elias'), 'Elais', 'Leave');
  const [kept, typo] = gm.campaign.head.cast.map(({ id }) => id);
  set(set(gm, 'Elias', { notes: 'Owes' }), 'Elais', { name: 'Elias', notes: 'Fears' });
  expect(names(gm)).toEqual(['npc Elias', 'npc Elias (2)']);
  gm.cast({ do: 'merge', personId: typo, into: kept });
  expect([gm.campaign.head.cast, gm.tracker.seats]).toMatchObject([
    [{ notes: 'Owes\nFears' }],
    { target: kept },
  ]);
});

test.each(['away', 'retired'])(
  'a PC who is %s stays in the log, and is left out of new scenes',
  (presence) => {
    const gm = table()
      .start('negotiation')
      .move('addPc')
      .name('pc-1', 'Tam')
      .move('addPc')
      .name('pc-2', 'Finn')
      .move('check', checkBy('pc-1'));
    expect(set(gm, 'Tam', { presence }).lastSaid().what).toBe('Tam: success');
    for (const next of [runAgain(gm.tracker, gm.campaign), gm.start('negotiation').tracker])
      expect(partyOf(next, gm.campaign)).toEqual(['Finn']);
  },
);

test('a tracker takes its people and their notes along, and can come back in its original’s place', () => {
  const home = set(attemptOn(attemptOn(table(), 'Mara'), 'Elias'), 'Elias', { notes: 'Owes' });
  function send(from, to, replaces = undefined) {
    const shared = toShare(from.campaign.trackers.at(-1), from.campaign.head);
    to.act({ type: 'add', label: 'Added', tracker: received(shared, 0), people: shared.cast, replaces });
    to.trackerId = to.campaign.trackers.at(-1).id;
    return to;
  }
  const away = send(home, table());
  expect(away.campaign.head.cast).toMatchObject([{ name: 'Elias', notes: 'Owes' }]);
  send(set(away.roll(), 'Elias', { notes: 'Owes, and lies' }), home, home.trackerId);
  expect([
    home.campaign.trackers.length,
    home.tracker.attempt.clock.filled,
    home.member('Elias').notes,
  ]).toEqual([2, 1, 'Owes, and lies']);
});

test.each([
  ['typed another way', (gm) => attemptOn(gm, ' ELIAS', 'pay.')],
  ['by the other approach', (gm) => attemptOn(gm, 'Elias').move('switchApproach', 'coercion')],
  ['with the first archived', (gm) => attemptOn(gm.move('archive', true), 'Elias')],
])('a second clock for one demand, %s, takes no roll until the GM keeps it apart', (_, second) => {
  const gm = attemptOn(table(), 'Elias').roll();
  expect(second(gm).roll().last.refusal.because.rulings).toEqual(['several-instigators']);
  expect(gm.move('keepSeparate').roll().last.refusal).toBeUndefined();
  gm.trackerId = gm.campaign.trackers[0].id;
  expect(gm.skip(60).roll().last.refusal).toBeUndefined();
});

test('stand-ins give way to a real Party, and never stand beside one', () => {
  const gm = table();
  const tracker = trackerFromLink(
    new URLSearchParams('new=sizes&pcs=4&success-rate=70'),
    gm.campaign.head,
  ).value;
  gm.trackerId = 'sent';
  gm.act({ id: 'sent', type: 'add', label: 'Sent', tracker });
  expect([gm.tracker.scene.party, runAgain(gm.tracker, gm.campaign).negotiation.pcs.length]).toEqual([
    { pcs: 4, success: 0.7 },
    4,
  ]);
  for (const name of ['Finn', 'Tam', 'Ysolde']) gm.cast({ do: 'add', person: newPerson(name, name, 'pc') });
  const again = runAgain(gm.tracker, gm.campaign);
  expect([again.negotiation.pcs.length, partyOf(again, gm.campaign)]).toEqual([3, ['Finn', 'Tam', 'Ysolde']]);
});

test('Undo takes away a chance of success that a tracker never had', () => {
  const gm = table().start('negotiation');
  const before = gm.tracker;
  expect(gm.move('replan', { success: 0.7 }).travel('undo').tracker).toStrictEqual(before);
});

test('a tracker that is moved back brings its people as they are, with a name corrected and notes deleted', () => {
  const gm = set(attemptOn(table(), 'Elais'), 'Elais', { notes: 'Wrong' });
  const away = Object.assign(table(gm.campaign), { trackerId: gm.trackerId });
  const shared = toShare(set(away, 'Elais', { name: 'Elias', notes: '' }).tracker, away.campaign.head);
  gm.act({
    type: 'add',
    label: 'Back',
    tracker: received(shared, 0),
    people: shared.cast,
    replaces: gm.trackerId,
    updatesPeople: true,
  });
  expect(gm.campaign.head.cast).toEqual(shared.cast);
});

test('a person is in every scene that seats them, has them there too, or remembers them', () => {
  const gm = attemptOn(table(), 'Elias').roll().name('target', 'Mara');
  gm.start('negotiation').move('addOther', gm.member('Elias'));
  attemptOn(attemptOn(gm, 'Elias', 'Leave'), 'Mara', 'Leave');
  expect(trackersWith(gm.member('Elias').id, gm.campaign.trackers).map(({ order }) => order)).toEqual([
    1, 2, 3,
  ]);
});
