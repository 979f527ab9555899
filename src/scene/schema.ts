// A scene, as a file or a link holds it. A ready scene and a GM's own are the same thing. docs/scenes.md describes it.
import * as v from 'valibot';
import { MAX_CLOCK_SIZE } from '../rules/clock.ts';
import { ACTIONS, APPROACHES, CHALLENGES, DEMANDS, RISKS, THREATS } from '../rules/influence/index.ts';
import { PATIENCE_SIZE } from '../rules/negotiation/index.ts';
import { idsOf } from '../rules/values.ts';
import { toId } from '../lib/parse-query.ts';
import { CUE_KEY } from './cues.ts';

// Each message follows the name of its key.
const typed = v.pipe(
  v.union([v.string(), v.number()], 'must be text'),
  v.transform((given) => String(given).replace(/\r\n?/g, '\n').trim()),
);
const text = v.optional(typed, '');

function number(min: number, max: number, kind: 'whole number' | 'number' = 'whole number') {
  const isFit = (value: number) =>
    value >= min && value <= max && (kind === 'number' || Number.isInteger(value));
  return v.pipe(
    typed,
    v.transform((given) => Number(given.replace(/\s*%$/, '').replace(',', '.'))),
    v.check(isFit, `must be a ${kind} from ${min} to ${max}`),
  );
}

const size = number(1, MAX_CLOCK_SIZE);

const oneOf = <Id extends string>(ids: readonly Id[]) =>
  v.pipe(
    typed,
    v.transform(toId),
    v.picklist([...new Set(ids)], `must be one of: ${[...new Set(ids)].join(', ')}`),
  );

const group = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected }) =>
    expected === 'never'
      ? `is not a key here. The keys are: ${Object.keys(entries).join(', ')}`
      : 'must hold keys, each on a line of its own',
  );

export const LONGEST_LIST = 50;

const list = <Item extends v.GenericSchema>(item: Item) =>
  v.optional(
    v.pipe(
      v.array(item, 'must be a list, with a dash before each item'),
      v.maxLength(LONGEST_LIST, `may have at most ${LONGEST_LIST} items`),
    ),
    [],
  );

const cues = v.optional(
  v.record(
    v.pipe(v.string(), v.regex(CUE_KEY, 'is not a number, such as 2 or 2/5')),
    typed,
    'must hold a line under each number',
  ),
  {},
);

export const PARTS = ['target', 'rival', 'other'] as const;

const shared = {
  title: text,
  summary: text,
  order: v.optional(number(0, 10_000, 'number')),
  aliases: text,
  stakes: text,
  situation: text,
  opening: text,
  'success-rate': v.optional(number(0, 100, 'number')),
  people: list(
    group({
      name: text,
      part: v.optional(oneOf(PARTS), 'other'),
      wants: text,
      /** Their own clocks, where those are not the scene's: a second Target's, or a rival's. */
      patience: v.optional(size),
      persuasion: v.optional(size),
    }),
  ),
  play: list(group({ tip: text, rule: v.optional(v.pipe(typed, v.transform(toId))) })),
  failure: text,
};

export const SCENE_SCHEMAS = {
  negotiation: group({
    game: v.literal('negotiation'),
    ...shared,
    clocks: v.optional(
      group({
        patience: v.optional(size, PATIENCE_SIZE),
        persuasion: v.optional(size),
        rival: v.optional(size),
        timer: v.optional(size),
        why: text,
      }),
      {},
    ),
    terms: cues,
    rival: cues,
    timer: cues,
  }),
  influence: group({
    game: v.literal('influence'),
    ...shared,
    clock: v.optional(
      group({
        approach: v.optional(oneOf(APPROACHES), 'persuasion'),
        weight: v.optional(oneOf([...idsOf(DEMANDS), ...idsOf(THREATS)]), 'inconvenient'),
        why: text,
      }),
      {},
    ),
    roll: v.optional(
      group({
        action: v.optional(oneOf(idsOf(ACTIONS))),
        challenge: v.optional(oneOf(idsOf(CHALLENGES)), 'average'),
        risk: v.optional(oneOf(idsOf(RISKS)), 'risky'),
        firstAbility: text,
        secondAbility: text,
        why: text,
      }),
      {},
    ),
    ticks: cues,
    days: cues,
  }),
};

export type NegotiationScene = v.InferOutput<typeof SCENE_SCHEMAS.negotiation>;
export type InfluenceScene = v.InferOutput<typeof SCENE_SCHEMAS.influence>;
export type WrittenScene = NegotiationScene | InfluenceScene;
export type ScenePerson = WrittenScene['people'][number];

export const titleOfScene = ({ title }: WrittenScene) => title || 'A scene with no title';

export const summaryOfScene = ({ summary, stakes }: WrittenScene) =>
  summary || stakes || 'A scene to run at the table.';
