// The shape of a file in content/scenes/, and its check by the rules module. docs/editing.md describes it.
import { z } from 'astro/zod';
import * as influence from '../rules/influence/index.ts';
import * as negotiation from '../rules/negotiation/index.ts';
import { idsOf } from '../rules/values.ts';

const text = z.string().trim().min(1);
const oneOf = <Id extends string>(table: Record<Id, unknown>) => z.enum(idsOf(table) as [Id, ...Id[]]);

const shared = {
  title: text,
  summary: text,
  order: z.number().default(100),
  aliases: z.string().default(''),
  situation: text,
  stakes: text,
  people: z.array(
    z
      .object({ name: text, part: z.enum(['target', 'rival', 'other']).default('other'), wants: text })
      .strict(),
  ),
  play: z.array(z.object({ tip: text, rule: text }).strict()).default([]),
  failure: text,
};

const scene = z
  .object({
    ...shared,
    game: z.literal('negotiation'),
    clocks: z
      .object({
        patience: z.number(),
        persuasion: z.number().optional(),
        rival: z.number().optional(),
        timer: z.number().optional(),
        why: text,
      })
      .strict(),
    terms: z.record(
      z.string().regex(/^(0|[1-9]\d?|last)$/, 'Terms go under a number of sections, or under "last"'),
      text,
    ),
  })
  .strict();

const attempt = z
  .object({
    ...shared,
    game: z.literal('influence'),
    clock: z
      .object({
        approach: z.enum(influence.APPROACHES),
        weight: oneOf({ ...influence.DEMANDS, ...influence.THREATS }),
        why: text,
      })
      .strict(),
    roll: z
      .object({
        action: oneOf(influence.ACTIONS),
        challenge: oneOf(influence.CHALLENGES),
        risk: oneOf(influence.RISKS),
        firstAbility: z.string().default(''),
        secondAbility: z.string().default(''),
        why: text,
      })
      .strict(),
    ticks: z.record(z.string().regex(/^[1-9]$/, 'These go under a number of ticks'), text).default({}),
  })
  .strict();

export type ReadyNegotiation = z.infer<typeof scene>;
export type ReadyAttempt = z.infer<typeof attempt>;
export type ReadyScene = ReadyNegotiation | ReadyAttempt;

const countOf = ({ people }: ReadyScene, part: string) => people.filter((one) => one.part === part).length;
const largestKey = (texts: object) => Math.max(0, ...Object.keys(texts).map((key) => Number(key) || 0));

function faultsOfScene(ready: ReadyNegotiation) {
  const { patience, persuasion, rival, timer } = ready.clocks;
  negotiation.start(ready.clocks);
  if (timer !== undefined) negotiation.emptyClock(timer, 'timer');
  return [
    countOf(ready, 'rival') !== (rival ? 1 : 0) &&
      'A rival needs both a clock and one person whose part is "rival".',
    rival && !persuasion && 'A rival needs a Persuasion Clock to race.',
    largestKey(ready.terms) > (persuasion ?? 0) && 'Some terms need more sections than Persuasion has.',
    persuasion &&
      negotiation.sizing({ patience, persuasion }).best === 'out-of-patience' &&
      'The Party can never fill Persuasion before Patience runs out.',
  ];
}

function faultsOfAttempt(ready: ReadyAttempt) {
  const roll = influence.setUpRoll({ ...ready.clock, ...ready.roll });
  if (!roll.allowed) return [roll.because.says];
  return [
    countOf(ready, 'rival') > 0 && 'Influence has no rivals.',
    largestKey(ready.ticks) > roll.state.segments && 'The clock has fewer segments than "ticks" describes.',
  ];
}

function faultsOf(ready: ReadyScene) {
  try {
    return [
      countOf(ready, 'target') !== 1 && 'One person’s part must be "target".',
      ...(ready.game === 'negotiation' ? faultsOfScene(ready) : faultsOfAttempt(ready)),
    ];
  } catch (error) {
    return [(error as Error).message];
  }
}

export const readyScene = z.discriminatedUnion('game', [scene, attempt]).superRefine((ready, context) => {
  for (const message of faultsOf(ready)) if (message) context.addIssue({ code: 'custom', message });
});
