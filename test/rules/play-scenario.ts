// Translates the scenario file format (docs/module.md) into calls on the rules module.
import * as v from 'valibot';
import { expect } from 'vitest';
import { influence, negotiation } from '@/rules/index.ts';
import { toMinutes } from '@/rules/influence/index.ts';
import { SIDES } from '@/rules/negotiation/index.ts';

const number = v.optional(v.number());
const houseRules = v.optional(v.record(v.string(), v.unknown()));
const side = v.picklist(SIDES);

function offer(scene, { by, accepted }, counter) {
  const proposed = negotiation.propose(scene, { by, counter });
  return proposed.allowed ? negotiation.answer(proposed.state, accepted) : proposed;
}

/** Influence transitions take the time as an argument, so the scenario carries it beside the attempt. */
const at = (now, outcome) =>
  outcome.allowed ? { ...outcome, state: { attempt: outcome.state, now } } : outcome;

const GAMES = {
  negotiation: {
    setup: { patience: v.number(), persuasion: number, rival: number, houseRules },
    start: negotiation.start,
    steps: {
      check: [
        { by: side, aim: v.optional(v.string()), success: v.boolean(), performance: v.optional(v.string()) },
        negotiation.check,
      ],
      offer: [{ by: side, accepted: v.boolean() }, (scene, step) => offer(scene, step, false)],
      'counter-offer': [{ by: side, accepted: v.boolean() }, (scene, step) => offer(scene, step, true)],
      watch: [{ by: v.optional(side) }, negotiation.watch],
    },
    read: (scene) => ({
      patience: scene.targets[0].patience.filled,
      persuasion: scene.persuasion?.filled,
      rival: scene.rivals[0]?.persuasion.filled,
      status: negotiation.status(scene),
    }),
  },
  influence: {
    setup: { approach: v.string(), weight: v.string(), houseRules },
    start: (setup) => at(0, influence.start(setup)),
    steps: {
      act: [
        { action: v.string(), outcome: v.string() },
        ({ attempt, now }, step) => at(now, influence.act(attempt, { ...step, now })),
      ],
      wait: [
        { minutes: number, hours: number, days: number },
        ({ attempt, now }, step) => {
          const later = now + toMinutes(step);
          return at(later, influence.waitUntil(attempt, later));
        },
      ],
      'discover-trick': [{}, ({ attempt, now }) => at(now, influence.discoverTrick(attempt))],
      'lose-leverage': [{}, ({ attempt, now }) => at(now, influence.loseLeverage(attempt))],
    },
    read: ({ attempt, now }) => ({
      size: attempt.clock.size,
      ticks: attempt.clock.filled,
      waitMinutes: influence.waitLeft(attempt, now),
      status: attempt.status,
    }),
  },
};

const Scenario = v.strictObject({
  name: v.string(),
  game: v.picklist(Object.keys(GAMES)),
  setup: v.unknown(),
  steps: v.pipe(v.array(v.looseObject({ do: v.string() })), v.nonEmpty()),
});

export function playScenario(input) {
  const scenario = v.parse(Scenario, input);
  const game = GAMES[scenario.game];
  let { state } = game.start(v.parse(v.strictObject(game.setup), scenario.setup));

  for (const [index, { do: name, then = {}, ...details }] of scenario.steps.entries()) {
    const where = `step ${index + 1} (${name})`;
    if (!Object.hasOwn(game.steps, name)) throw new Error(`Unknown ${where}`);
    const [shape, play] = game.steps[name];
    const before = structuredClone(state);
    const outcome = play(state, v.parse(v.strictObject(shape), details));
    expect(state, `${where} must leave its input alone`).toEqual(before);
    if (outcome.allowed) state = outcome.state;

    const { refused, ...expected } = then;
    expect(outcome.allowed ? undefined : outcome.because.rule, `${where}: refused by`).toBe(
      refused && `${scenario.game}/${refused}`,
    );
    const actual = game.read(state);
    for (const [key, value] of Object.entries(expected)) {
      if (!Object.hasOwn(actual, key)) throw new Error(`Unknown key "${key}" in ${where}`);
      expect(actual[key], `${where}: ${key}`).toBe(value);
    }
  }
}
