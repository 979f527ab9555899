// The fields that every kind of tracker has.
import * as v from 'valibot';
import { count, flag, id, text } from '../fields.ts';
import type { LogEntry } from './log.ts';
import { trackerPlan } from './plan.ts';
import { written } from './written.ts';

export const trackerFields = {
  id,
  order: count,
  /** The id that it had on the device that it came from. */
  sourceId: v.nullable(id),
  /** 2 for the first copy made by "Run again", and so on. */
  run: count,
  notes: text,
  archived: flag,
  shown: flag,
  /** The ids of the clocks that are hidden from the players, and of the seats whose people are secret. */
  hidden: v.array(text),
  /** The people who were secret when they left their seats, and so are secret in any that they take later. */
  secretPeople: v.optional(v.array(id)),
  /** The id in the cast of whoever has each seat. A seat with nobody named is left out. */
  seats: v.record(text, id),
  plan: v.optional(trackerPlan),
  written: v.optional(written),
};

/** A tracker of any kind, for code that cannot know the kinds. */
export type AnyTracker = v.InferOutput<v.StrictObjectSchema<typeof trackerFields, undefined>> & {
  kind: string;
  log: LogEntry[];
};

/** A tracker gets its own id and its order when it is added to a campaign. */
export const blankTracker = () => ({
  id: 'new',
  order: 0,
  sourceId: null,
  run: 1,
  notes: '',
  archived: false,
  shown: false,
  hidden: [],
  seats: {},
  log: [],
});

/** A later run has that number instead. */
export const numbered = (name: string, { order, run }: { order: number; run: number }) =>
  order && run < 2 ? `${name} ${order}` : name;
