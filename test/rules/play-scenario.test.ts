import { expect, test } from 'vitest';
import { playScenario } from './play-scenario.ts';

const check = { do: 'check', by: 'party', aim: 'fill', success: true, performance: 'normal' };
const scenario = (step, setup = {}) => ({
  name: 'x',
  game: 'negotiation',
  setup: { patience: 4, ...setup },
  steps: [step],
});

test.each([
  ['an unknown step', scenario({ do: 'dance' }), /Unknown step 1/],
  ['an unknown key in a step', scenario({ ...check, mood: 'sour' }), /mood/],
  ['an unknown key in then', scenario({ ...check, then: { mood: 1 } }), /mood/],
  ['an unknown key in setup', scenario(check, { mood: 1 }), /mood/],
  ['an unknown value', scenario({ ...check, performance: 'superb' }), /superb/],
  ['a wrong number', scenario({ ...check, then: { patience: 2 } }), /patience/],
  ['a refusal that does not come', scenario({ ...check, then: { refused: 'resolution' } }), /refused by/],
  ['a refusal that was not expected', scenario({ ...check, by: 'target' }), /refused by/],
])('the runner fails on %s', (_, input, message) => {
  expect(() => playScenario(input)).toThrow(message);
});
