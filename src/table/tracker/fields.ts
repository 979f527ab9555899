// The fields that every kind of tracker has.
import * as v from 'valibot';
import { count, flag, id, object, text } from '../fields.ts';
import { hiding } from './hiding.ts';
import type { LogEntry } from './log.ts';
import type { TrackedScene } from './scene.ts';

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
  hidden: v.array(hiding),
  /** The id in the cast of whoever has each seat. A seat with nobody named is left out. */
  seats: v.record(text, id),
  /** How many entries of the log have been copied for a chat. */
  copied: count,
  /** What is being typed under Say, and the id of the cue that it began as. */
  draft: object({ text, cue: v.optional(text) }),
};

/** A tracker of any kind, for code that cannot know the kinds. */
export type AnyTracker = v.InferOutput<v.StrictObjectSchema<typeof trackerFields, undefined>> & {
  kind: string;
  scene: TrackedScene;
  log: LogEntry[];
};

export const NO_DRAFT = { text: '' };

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
  copied: 0,
  draft: NO_DRAFT,
  log: [],
});

/**
 * A tracker without the fields that are saved but make no step of Undo, such as who is picked for the next Check. Two
 * copies that differ only in those count as the same.
 */
export const withoutScratch = (tracker: AnyTracker) => ({ ...tracker, picks: null, draft: null, copied: 0 });

/** Numbers a default title, as in "Negotiation 3". A later run gets no number here, because its title shows its run. */
export const numbered = (name: string, { order, run }: { order: number; run: number }) =>
  order && run < 2 ? `${name} ${order}` : name;
