import { expect, test } from 'vitest';
import { conceptsIn } from '@/search/words.ts';

test.each([
  ['behaviour', 'behaviors'],
  ['realised', 'realize'],
  ['defence', 'defense'],
  ['centrepiece', 'centerpiece'],
  ['bluffing', 'bluff'],
  ['Persuasion', 'convinced'],
  ['the Target’s “clock”', "target's clock"],
  ['doesn’t', 'does not'],
  ['naïve', 'naive'],
])('"%s" means the same as "%s"', (one, other) => {
  expect(conceptsIn(one)).toEqual(conceptsIn(other));
  expect(conceptsIn(one)).not.toEqual([]);
});

test('a filled clock is a full one, but filling it is not', () => {
  expect(conceptsIn('filled')).toEqual(conceptsIn('full'));
  expect(conceptsIn('filling')).not.toEqual(conceptsIn('full'));
});
