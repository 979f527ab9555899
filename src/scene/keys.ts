// The keys of a scene's file or link, and what each may hold. docs/scenes.md describes them.
import * as v from 'valibot';
import { plainDigits } from '@/lib/inputs/numbers.ts';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { toId } from '@/lib/parse-query.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import type { Game } from '@/rules/house-rules.ts';
import { ACTIONS, APPROACHES, CHALLENGES, RISKS } from '@/rules/influence/index.ts';
import { PATIENCE_SIZE } from '@/rules/negotiation/index.ts';
import { idsOf } from '@/rules/values.ts';
import { cueListsFor } from './cue-lists.ts';
import { LAST_IN_ORDER } from './limits.ts';
import { PARTS, USUAL_ATTEMPT, WEIGHTS } from './scene.ts';

/** The key under `terms` that holds the last offer. */
export const LAST = 'last';

/** A key's letter case and spaces make no difference, and nor do the zeros before a number. */
export const keyOf = (typed: string) =>
  toId(plainDigits(typed))
    .replace(/^(first|second)-?ability$/, '$1Ability')
    .replace(/-?\/-?/, '/')
    .replace(/(^|\/)0+(?=\d)/g, '$1');

// Each error message below is shown after the name of its key, so it starts in mid-sentence.
const typed = v.pipe(
  v.union(
    [v.string(), v.number()],
    'must be text. If it starts with a bracket or a dash, put single quotes around it',
  ),
  v.transform((given) => String(given).replace(/\r\n?/g, '\n').trim()),
);
const text = v.optional(typed, '');

function number(min: number, max: number, kind: 'whole number' | 'number' = 'whole number') {
  const isFit = (value: number) =>
    value >= min && value <= max && (kind === 'number' || Number.isInteger(value));
  return v.pipe(
    typed,
    v.transform((given) => Number(/^\d+(\.\d+)?$/.exec(plainDigits(given).replace(',', '.'))?.[0])),
    v.check(isFit, `must be a ${kind} from ${min} to ${max}`),
  );
}

const size = number(1, MAX_CLOCK_SIZE);

const oneOf = <Id extends string>(ids: readonly Id[]) =>
  v.pipe(typed, v.transform(toId), v.picklist(ids, `must be one of: ${ids.join(', ')}`));

/** valibot would take a list for an object whose keys count from 0. */
const keyed = (message: string) =>
  v.custom<Record<string, unknown>>((given) => typeof given === 'object' && !Array.isArray(given), message);

const group = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    keyed(
      `must hold keys, such as “${Object.keys(entries)[0]}:”, each on a line of its own and with a space after its colon`,
    ),
    v.strictObject(entries, `is not a key here. The keys are: ${Object.keys(entries).join(', ')}`),
  );

const list = <Item extends v.GenericSchema>(item: Item) =>
  v.optional(v.array(item, 'must be a list, with a dash before each item'), []);

const cues = v.optional(
  v.pipe(
    keyed('must have a number before each line, such as “2:”, and no dash'),
    v.record(
      v.pipe(v.string(), v.regex(/^(\d{1,5}(\/[1-9]\d{0,4})?|last)$/, 'is not a number, such as 2 or 2/5')),
      typed,
    ),
  ),
  {},
);

const keysFor = (game: Game) => ({
  game: v.literal(game),
  title: text,
  summary: text,
  order: v.optional(number(0, LAST_IN_ORDER, 'number')),
  aliases: text,
  stakes: text,
  situation: text,
  opening: text,
  ...Object.fromEntries(PARTY_NAMES.map((name) => [name, v.optional(typed)])),
  people: list(
    group({
      name: text,
      part: v.optional(oneOf(PARTS), 'other'),
      wants: text,
      patience: v.optional(size),
      persuasion: v.optional(size),
    }),
  ),
  ...Object.fromEntries(cueListsFor(game).map((id) => [id, cues])),
  play: list(group({ tip: text, rule: v.optional(v.pipe(typed, v.transform(toId))) })),
  failure: text,
});

const { clock, roll } = USUAL_ATTEMPT;

export const KEYS = {
  negotiation: group({
    ...keysFor('negotiation'),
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
  }),
  influence: group({
    ...keysFor('influence'),
    clock: v.optional(
      group({
        approach: v.optional(oneOf(APPROACHES), clock.approach),
        weight: v.optional(oneOf(WEIGHTS), clock.weight),
        why: text,
      }),
      {},
    ),
    roll: v.optional(
      group({
        action: v.optional(oneOf(idsOf(ACTIONS))),
        challenge: v.optional(oneOf(idsOf(CHALLENGES)), roll.challenge),
        risk: v.optional(oneOf(idsOf(RISKS)), roll.risk),
        firstAbility: text,
        secondAbility: text,
        why: text,
      }),
      {},
    ),
  }),
};

export type Keys<Of extends Game = Game> = v.InferOutput<(typeof KEYS)[Of]>;

const TEXT_KEYS =
  /^(title|summary|aliases|stakes|situation|opening|failure|name|wants|why|tip|\w+Ability|[\d/]+|last)$/;

/** Whether a key holds the GM's own words, and not a number, a choice or more keys. */
export const holdsText = (key: string) => TEXT_KEYS.test(key);
