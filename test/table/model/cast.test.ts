import { expect, test } from 'vitest';
import { typedBetween } from '@/table/typing.ts';
import { checkBy, table } from '../helpers.ts';

const names = ({ campaign }) => campaign.head.cast.map(({ role, name }) => `${role} ${name}`);
const attemptOn = (gm, target, outcome = 'Pay') => gm.start('influence').demand(target, outcome);

test('a typed name joins the cast once, in the step that typed it, and a slip does not stay', () => {
  const gm = table().start('influence').name('instigator', 'Finn').name('target', 'Elais');
  expect(names(gm.name('target', 'Elias'))).toEqual(['pc Finn', 'npc Elias']);
  expect(names(gm.travel('undo').travel('undo'))).toEqual(['pc Finn']);
  expect(gm.start('influence').name('instigator', ' finn ').tracker.instigator).toBe('Finn');
  expect(names(gm)).toEqual(['pc Finn']);
  expect(gm.start('negotiation').tracker.scene.pcs).toMatchObject([{ name: 'Finn' }]);
});

test('a name that was left half cast by a closed tab joins with the next roll', () => {
  const gm = table()
    .start('influence')
    .move('typeName', { part: 'target', typed: typedBetween('', 'Elias') });
  expect(names(gm.roll())).toEqual(['npc Elias']);
});

test('an attempt starts from the NPC’s Challenge, whichever was entered first', () => {
  const gm = attemptOn(table(), 'Elias').move('setRoll', { challenge: 'daunting' });
  gm.start('influence').move('setRoll', { challenge: 'difficult' }).name('target', 'Mara');
  const challengeOf = (target) => attemptOn(gm, target, 'Leave').tracker.roll.challenge;
  expect(['ELIAS', 'Mara', 'Nobody'].map(challengeOf)).toEqual(['daunting', 'difficult', 'average']);
  attemptOn(gm, 'Elias', 'Kneel').move('setRoll', { challenge: 'average' });
  expect(gm.member('Elias').challenge).toBe('daunting');
});

test('someone prepared stays in the cast when their part goes to another, and someone removed stays out', () => {
  const gm = table().cast({ do: 'add', role: 'npc', name: 'Elias' });
  expect(names(attemptOn(gm, 'Elias').name('target', 'Mara'))).toEqual(['npc Elias', 'npc Mara']);
  gm.cast({ do: 'remove', memberId: gm.member('Mara').id }).roll();
  expect([names(gm), gm.tracker.target]).toEqual([['npc Elias'], 'Mara']);
});

test('a new name reaches every tracker and log, and no longer name that holds the old one', () => {
  const gm = table()
    .start('negotiation')
    .move('addPc')
    .name('pc-1', 'Ann')
    .move('addPc')
    .name('pc-2', 'Ann Lee');
  gm.move('check', checkBy('pc-1')).move('check', checkBy('pc-2'));
  attemptOn(gm, 'Annette').roll('perfect', gm.member('Ann').id);
  gm.cast({ do: 'rename', memberId: gm.member('Ann').id, name: '$& Bo' });
  const [scene, attempt] = gm.campaign.trackers;
  expect(scene.scene.pcs.map(({ name }) => name)).toEqual(['$& Bo', 'Ann Lee']);
  expect([...scene.log.slice(-2), attempt.log.at(-1)].map(({ what }) => what)).toEqual([
    '$& Bo: success',
    'Ann Lee: success',
    '$& Bo: sway, perfect success',
  ]);
});

test('taking another’s name makes one person, with the notes of both', () => {
  const gm = attemptOn(attemptOn(table(), 'Elias'), 'Elais', 'Leave');
  for (const name of ['Elias', 'Elais'])
    gm.cast({ do: 'type-notes', memberId: gm.member(name).id, typed: typedBetween('', `On ${name}`) });
  gm.cast({ do: 'rename', memberId: gm.member('Elais').id, name: 'elias' });
  expect(gm.campaign.head.cast).toMatchObject([
    { name: 'Elias', notes: 'On Elias\nOn Elais', id: gm.tracker.roles.target },
  ]);
});

test.each([
  ['typed another way', (gm) => attemptOn(gm, ' ELIAS', 'pay.')],
  ['by the other approach', (gm) => attemptOn(gm, 'Elias').move('changeApproach', 'coercion')],
  ['with the first archived', (gm) => attemptOn(gm.move('archive', true), 'Elias')],
])('a second clock for one demand, %s, takes no roll until the GM keeps it apart', (_, second) => {
  const gm = attemptOn(table(), 'Elias').roll();
  expect(second(gm).roll().last.refusal.because.rulings).toEqual(['several-instigators']);
  expect(gm.move('keepSeparate').roll().last.refusal).toBeUndefined();
  gm.trackerId = gm.campaign.trackers[0].id;
  expect(gm.skip(60).roll().last.refusal).toBeUndefined();
});
