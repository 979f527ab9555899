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
