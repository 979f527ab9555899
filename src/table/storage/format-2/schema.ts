// Format 2, as far as the upgrade reads it. Whatever else it holds is checked as format 3, afterwards.
import * as v from 'valibot';
import { count, flag, id, integer, object, text } from '../../fields.ts';

const logEntry = object({
  at: integer,
  what: text,
  why: v.array(v.tupleWithRest([text, text], text)),
  roll: v.optional(object({ id, note: text, isSecret: v.optional(flag) })),
  isEdit: v.optional(v.literal(true)),
});

const common = {
  id,
  order: count,
  hidden: v.array(text),
  roles: v.record(text, id),
  log: v.array(logEntry),
  lastSeen: v.unknown(),
};
const people = v.array(v.looseObject({ id, name: text }));

export const tracker = v.variant('kind', [
  v.looseObject({
    kind: v.literal('negotiation'),
    ...common,
    secretOffer: v.unknown(),
    scene: v.looseObject({ targets: people, rivals: people, pcs: people }),
  }),
  v.looseObject({
    kind: v.literal('influence'),
    ...common,
    instigator: text,
    target: text,
    outcome: text,
    attempt: v.looseObject({ approach: text }),
    roll: v.looseObject({ challenge: text }),
  }),
]);

const member = object({
  id,
  role: v.picklist(['pc', 'npc']),
  name: text,
  challenge: v.nullable(text),
  notes: text,
  isPrepared: flag,
});

export const head = object({
  id,
  name: text,
  now: count,
  openedAt: count,
  houseRules: v.record(text, v.unknown()),
  cast: v.array(member),
});

const edit = {
  set: v.record(text, v.unknown()),
  splice: v.record(text, v.strictTuple([count, count, text])),
};
const patch = v.variant('op', [
  object({ op: v.literal('campaign'), ...edit }),
  object({ op: v.literal('edit'), id, ...edit, dropLog: count, addLog: v.array(logEntry) }),
  object({ op: v.literal('add'), tracker }),
  object({ op: v.literal('remove'), id }),
]);
const step = object({ id, label: text, trackerId: v.nullable(id), patches: v.array(patch) });

export const history = object({ undo: v.array(step), redo: v.array(step) });

export type Tracker = v.InferOutput<typeof tracker>;
export type Step = v.InferOutput<typeof step>;
export type State = { head: v.InferOutput<typeof head>; trackers: Tracker[] };
