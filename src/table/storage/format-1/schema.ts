// Format 1, as it was released. It must never change, so it lists its allowed values instead of importing today's.
import * as v from 'valibot';
import { clock, count, flag, id, integer, object, text } from '../../fields.ts';

const monthDays = v.pipe(integer, v.minValue(1), v.maxValue(1000));

const scene = object({
  targets: v.array(object({ name: text, patience: clock })),
  persuasion: v.nullable(clock),
  rivals: v.array(object({ name: text, persuasion: clock, patience: v.nullable(clock) })),
  timer: v.nullable(clock),
  pcs: v.array(object({ name: text, acted: flag })),
  round: count,
  offer: v.nullable(
    object({
      by: v.picklist(['party', 'rival', 'target']),
      target: count,
      rival: count,
      terms: text,
      declined: flag,
    }),
  ),
  winner: v.nullable(v.union([v.literal('party'), count])),
  tied: flag,
  conclusion: v.nullable(v.picklist(['agreed', 'stopped-listening', 'new-conflict'])),
});

const attempt = object({
  approach: v.picklist(['persuasion', 'coercion']),
  weight: v.picklist(['mild', 'inconvenient', 'severe', 'life-altering', 'existential', 'trivial']),
  clock,
  status: v.picklist(['open', 'complies', 'demand-met', 'ended']),
  lastActionAt: v.nullable(integer),
  monthDays,
  trickDiscovered: flag,
  lesserEvil: flag,
});

const logEntry = object({ at: integer, what: text, why: v.array(v.tupleWithRest([text, text], text)) });

const common = {
  id,
  order: count,
  notes: text,
  archived: flag,
  shown: flag,
  hidden: v.array(text),
  log: v.array(logEntry),
};

export const tracker = v.variant('kind', [
  object({
    kind: v.literal('negotiation'),
    ...common,
    name: text,
    terms: text,
    addressed: v.optional(count),
    scene,
  }),
  object({
    kind: v.literal('influence'),
    ...common,
    instigator: text,
    target: text,
    outcome: text,
    attempt,
    setAside: v.nullable(attempt),
    roll: object({ action: text, challenge: text, risk: text, firstAbility: text, secondAbility: text }),
  }),
]);

export const head = object({ id, name: text, now: count, monthDays, openedAt: count });

const fields = v.record(text, v.unknown());

const patch = v.variant('op', [
  object({ op: v.literal('campaign'), set: fields }),
  object({ op: v.literal('edit'), id, set: fields, keepLog: count, addLog: v.array(logEntry) }),
  object({ op: v.literal('add'), tracker }),
  object({ op: v.literal('remove'), id }),
]);

const step = object({ label: text, patches: v.array(patch) });

export const history = object({ undo: v.array(step), redo: v.array(step) });

export type Tracker = v.InferOutput<typeof tracker>;
export type Step = v.InferOutput<typeof step>;
export type State = { head: v.InferOutput<typeof head>; trackers: Tracker[] };
