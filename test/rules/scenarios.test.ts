import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playScenario } from './play-scenario.ts';

const file = process.env.SCENARIOS ?? 'test/fixtures/scenarios.json';
const scenarios = JSON.parse(new TextDecoder().decode(readFileSync(file)));

describe(file, () => {
  test('holds scenarios', () => expect(scenarios.length).toBeGreaterThan(0));
  for (const scenario of scenarios) test(`${scenario.name}`, () => playScenario(scenario));
});
