import { expect } from 'vitest';

export function stateOf(outcome) {
  expect(outcome, outcome.because.says).toMatchObject({ allowed: true });
  return outcome.state;
}

export const rulingsOf = (outcome) => [outcome.because].flat().flatMap((citation) => citation.rulings);

/** A seeded stream of numbers from 0 up to 1 (Park and Miller's generator). */
export function seededRandom(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
