// Formats 3 and 4, as far as the upgrade reads them. Whatever else they hold is checked as format 5, afterwards.
import * as v from 'valibot';
import { count, flag, id, object, text } from '../../fields.ts';

export const person = v.looseObject({ id, notes: text, wants: v.optional(text) });
export const cast = v.array(person);
export const head = v.looseObject({ id, cast });

const lines = v.record(text, text);

const logEntry = v.looseObject({
  event: v.looseObject({ type: text }),
  roll: v.optional(object({ id, note: text })),
  note: v.optional(text),
});

const common = {
  id,
  order: count,
  /** The ids of hidden clocks and of secret seats. */
  hidden: v.array(text),
  secretPeople: v.optional(v.array(id)),
  seats: v.record(text, id),
  plan: v.optional(v.record(text, v.number())),
  written: v.optional(
    v.partial(
      object({
        ...{
          title: text,
          summary: text,
          situation: text,
          opening: text,
          why: text,
          rollWhy: text,
          failure: text,
        },
        ...{ rival: lines, timer: lines, ticks: lines, days: lines },
        play: v.array(v.unknown()),
        others: v.array(id),
        ticksFor: text,
      }),
    ),
  ),
  log: v.array(logEntry),
};

export const tracker = v.variant('kind', [
  v.looseObject({
    kind: v.literal('negotiation'),
    ...common,
    name: text,
    stakes: text,
    prepared: lines,
    scene: v.unknown(),
  }),
  v.looseObject({
    kind: v.literal('influence'),
    ...common,
    outcome: text,
    attempt: v.unknown(),
    roll: v.unknown(),
    isAsideHidden: v.optional(flag),
  }),
]);

const edit = {
  set: v.record(text, v.unknown()),
  unset: v.optional(v.array(text)),
  splice: v.record(text, v.strictTuple([count, count, text])),
};

/** The undo history of formats 2 to 4, whose trackers and log entries differ. */
export function historyOf<Tracker extends v.GenericSchema>(oldTracker: Tracker) {
  const patch = v.variant('op', [
    object({ op: v.literal('campaign'), ...edit }),
    object({ op: v.literal('edit'), id, ...edit, dropLog: count, addLog: v.array(v.unknown()) }),
    object({ op: v.literal('lineage'), lineage: v.array(text) }),
    object({ op: v.literal('add'), tracker: oldTracker }),
    object({ op: v.literal('remove'), id }),
  ]);
  const step = object({ id, label: text, trackerId: v.nullable(id), patches: v.array(patch) });
  return object({ undo: v.array(step), redo: v.array(step) });
}

export const history = historyOf(tracker);

export type Person = v.InferOutput<typeof person>;
export type Tracker = v.InferOutput<typeof tracker>;
export type State = { head: v.InferOutput<typeof head>; trackers: Tracker[]; lineage: string[] };
