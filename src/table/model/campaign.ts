import * as v from 'valibot';
import type { TableRules } from '@/house-rules/table-rules.ts';
import { inSentence } from '@/rules/words.ts';
import { person } from '../cast/model/people.ts';
import { allDiffer, count, houseRules, id, object, text, wordedRules } from '../fields.ts';
import { tracker } from './kinds.ts';

export const head = object({
  id,
  name: text,
  now: count,
  /** The real time of its last step, in milliseconds. It is only ever shown. */
  playedAt: count,
  houseRules,
  worded: wordedRules,
  /** On a copy that another has replaced: the campaign's id, and the real time at which it was replaced. */
  earlier: v.optional(object({ of: id, keptAt: count })),
  cast: v.pipe(
    v.array(person),
    v.check((list) => allDiffer(list), 'two of the cast have the same id'),
  ),
});

/** A stamp for each recent step, by which two copies of a campaign are compared. See lineage.ts. */
export const lineage = v.array(text);

const edit = {
  set: v.record(text, v.unknown()),
  /** The names of the optional fields to remove. */
  unset: v.optional(v.array(text)),
  /** For each text field: where the change starts, how many characters to remove, and what to insert. */
  splice: v.record(text, v.strictTuple([count, count, text])),
};

const patch = v.variant('op', [
  object({ op: v.literal('campaign'), ...edit }),
  object({ op: v.literal('edit'), id, ...edit, dropLog: count, addLog: v.array(v.unknown()) }),
  object({ op: v.literal('lineage'), lineage }),
  object({ op: v.literal('add'), tracker }),
  object({ op: v.literal('remove'), id }),
]);

export const step = object({ id, label: text, trackerId: v.nullable(id), patches: v.array(patch) });

export const history = object({ undo: v.array(step), redo: v.array(step) });

export const campaign = object({
  head,
  trackers: v.pipe(
    v.array(tracker),
    v.check((list) => allDiffer(list), 'two trackers have the same id'),
  ),
  history,
  lineage,
});

export type Head = v.InferOutput<typeof head>;
export type Patch = v.InferOutput<typeof patch>;
export type Step = v.InferOutput<typeof step>;
export type History = v.InferOutput<typeof history>;
export type Campaign = v.InferOutput<typeof campaign>;

export const NO_HISTORY: History = { undo: [], redo: [] };

export const newCampaign = (
  id: string,
  name: string,
  { houseRules, worded }: TableRules = { houseRules: {}, worded: [] },
): Campaign => ({
  head: { id, name, now: 0, playedAt: 0, houseRules, worded, cast: [] },
  trackers: [],
  history: NO_HISTORY,
  lineage: [id],
});

export const campaignName = ({ name }: Head) => name.trim() || 'Unnamed campaign';

export const quotedName = (named: Head) => `“${inSentence(campaignName(named))}”`;

export const inOrder = <Listed extends { id: string; order: number }>(trackers: Listed[]) =>
  trackers.toSorted((a, b) => a.order - b.order || a.id.localeCompare(b.id));
