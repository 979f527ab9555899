// All that players may learn of a tracker. It is built up field by field, never by taking secrets out.
import * as v from 'valibot';
import { clock, count, flag, houseRules, integer, object, text } from '../fields.ts';

const face = object({
  name: text,
  clock,
  role: v.picklist(['persuasion', 'patience', 'rival', 'timer', 'influence']),
  done: flag,
});

export const publicTracker = object({
  game: v.picklist(['negotiation', 'influence']),
  title: text,
  /** What the Party wants. Links of format 2 have none. */
  stakes: v.optional(text),
  detail: text,
  /** What their clocks mean, while play goes on. */
  goal: v.optional(text),
  status: text,
  /** The names of the Targets. */
  targets: v.optional(v.array(text)),
  /** What they saw happen and what the GM told them, newest last. */
  story: v.optional(v.array(object({ text, isTold: flag, day: v.optional(integer) }))),
  /** Links of format 3 and earlier have this one line instead of `story`. */
  lastRoll: v.optional(text),
  round: v.nullable(object({ number: count, pcs: v.array(object({ name: text, acted: flag })) })),
  /** How many PCs have had their turn, where the players know of a rival who is waiting for one. */
  turnsTaken: v.optional(count),
  clocks: v.array(face),
  rules: v.array(text),
  houseRules,
});

export type Face = v.InferOutput<typeof face>;
export type PublicTracker = v.InferOutput<typeof publicTracker>;

export interface TrackedClock extends Face {
  id: string;
  /** The seat of the rival or Target whose clock it is. */
  owner?: string;
}

export const faceOf = ({ name, clock, role, done }: TrackedClock): Face => ({ name, clock, role, done });

export type PublicLine = NonNullable<PublicTracker['story']>[number];

export const storyIn = ({ story, lastRoll }: PublicTracker): PublicLine[] =>
  story ?? (lastRoll ? [{ text: lastRoll, isTold: false }] : []);

/** Empty where the title names them already. */
export const targetsInWords = ({ targets = [], title }: PublicTracker) =>
  targets.every((name) => title.includes(name)) ? '' : `With ${targets.join(', ')}`;

export function turnsInWords({ pcs }: NonNullable<PublicTracker['round']>) {
  const waiting = pcs.flatMap(({ name, acted }) => (acted ? [] : name));
  return waiting.length ? `Still to speak: ${waiting.join(', ')}` : 'Everyone has spoken';
}
