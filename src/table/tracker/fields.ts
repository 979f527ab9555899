// The fields that every kind of tracker has.
import * as v from 'valibot';
import { count, flag, id, text } from '../fields.ts';
import { logEntry } from './log.ts';

export const trackerFields = {
  id,
  order: count,
  /** The id that it had on the device that it came from. */
  sourceId: v.nullable(id),
  notes: text,
  archived: flag,
  shown: flag,
  /** The ids of the clocks that are kept from the players. */
  hidden: v.array(text),
  /** Who of the cast plays each seat in it. */
  roles: v.record(text, id),
  log: v.array(logEntry),
};

/** A tracker of any kind, for code that cannot know the kinds. */
export type AnyTracker = v.InferOutput<v.StrictObjectSchema<typeof trackerFields, undefined>> & {
  kind: string;
};

/** A tracker gets its own id and its order when it is added to a campaign. */
export const blankTracker = () => ({
  id: 'new',
  order: 0,
  sourceId: null,
  notes: '',
  archived: false,
  shown: false,
  hidden: [],
  roles: {},
  log: [],
});

export const numbered = (name: string, { order }: { order: number }) => (order ? `${name} ${order}` : name);
