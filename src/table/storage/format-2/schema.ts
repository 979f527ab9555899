// Format 2, as far as the upgrade reads it. Whatever else it holds is checked as today's format, afterwards.
import * as v from 'valibot';
import { count, flag, id, integer, object, text } from '../../fields.ts';
import { historyOf } from '../format-4/schema.ts';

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

export const history = historyOf(tracker);

export type Tracker = v.InferOutput<typeof tracker>;
export type State = { head: v.InferOutput<typeof head>; trackers: Tracker[]; lineage: string[] };
