import { expect, test } from 'vitest';
import { influence as i, negotiation as n } from '@/rules/index.ts';

const scene = n.propose(n.start({ rival: 3 }).state, { by: 'party' }).state;
const attempt = i.start({ approach: 'coercion', weight: 'severe' }).state;

test.each([
  ['accepted', () => n.answer(scene, 'no')],
  ['accepted', () => n.answer(scene)],
  ['success', () => n.check(scene, { by: 'party' })],
  ['bogus', () => n.setClock(scene, { kind: 'bogus' }, { size: 2, filled: 0 })],
  ['index', () => n.removeClock(scene, { kind: 'rival-persuasion', index: 7 })],
  ['override', () => i.act(attempt, { action: 'bluff', outcome: 'perfect', now: 0, override: 'false' })],
  ['lesserEvil', () => i.start({ approach: 'coercion', weight: 'severe', lesserEvil: 'no' })],
  ['lesserEvil', () => i.weighThreat(attempt)],
  ['now', () => i.waitLeft(attempt)],
  ['now', () => i.timeToLapse(attempt)],
])('a wrong argument throws an error that names %s', (name, call) => expect(call).toThrow(name));

test.each([
  ['success', () => n.odds({ patience: 4, persuasion: 3 }, { success: '0.5', strong: 0, weak: 0 })],
  [
    'success',
    () => i.timeToFill({ approach: 'persuasion', weight: 'severe' }, { success: '0.5', critical: 0 }),
  ],
  ['rival', () => n.check(scene, { by: 'rival', rival: -1, success: true })],
  ['against', () => n.check(scene, { by: 'party', aim: 'empty', against: '0', success: true })],
  ['terms', () => n.propose(scene, { by: 'party', terms: 5 })],
  ['move', () => n.check(scene)],
  ['setup', () => i.start()],
  ['`state`', () => n.status(n.start())],
  ['`state`', () => i.discoverTrick(i.discoverTrick(attempt))],
  ['attempt', () => i.waitUntil(scene, 0)],
])('a value of the wrong kind throws an error that names %s', (name, call) => expect(call).toThrow(name));

const severe = { approach: 'persuasion', weight: 'severe' };

test.each([
  ['monthDays', () => i.start({ ...severe, monthDays: 28 })],
  ['monthDays', () => i.clockSize({ ...severe, monthDays: 28 })],
  ['monthDays', () => i.switchApproach(attempt, { weight: 'severe', monthDays: 28 })],
  ['crit', () => i.timeToFill(severe, { success: 0.5, critical: 0, crit: 0.1 })],
  ['overide', () => i.act(attempt, { action: 'bluff', outcome: 'perfect', now: 0, overide: true })],
  [
    'ability',
    () => i.setUpRoll({ ...severe, action: 'sway', challenge: 'average', risk: 'safe', ability: '' }),
  ],
  ['Patience', () => n.start({ Patience: 6 })],
  ['players', () => n.odds({ patience: 4, persuasion: 3, players: 6 }, { success: 0.5, strong: 0, weak: 0 })],
  ['persuade', () => n.check(scene, { by: 'party', success: true, amounts: { persuade: 2 } })],
  ['text', () => n.propose(scene, { by: 'party', text: 'Gold' })],
])('a key that no call takes throws an error that names %s', (name, call) =>
  expect(call).toThrow(`"${name}"`),
);

test('one object can serve several calls', () => {
  const setup = { ...severe, action: 'sway', challenge: 'average', risk: 'safe' };
  const chances = { success: 0.5, strong: 0, weak: 0, critical: 0 };
  expect(i.start(setup)).toEqual(i.start(severe));
  expect(i.timeToFill(setup, chances).state.typical.actions).toBe(7);
});
