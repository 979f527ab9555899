// The log is events. It names people by seat and id, and is put into words only when it is shown.
import * as v from 'valibot';
import type { Citation } from '@/rules/outcome.ts';
import { capitalise, isolated } from '@/rules/words.ts';
import { count, flag, id, integer, object, text } from '../fields.ts';

/** The events that every kind of tracker has. */
export const sharedEvents = [
  object({ type: v.literal('begin'), from: v.picklist(['table', 'book', 'earlier-run']) }),
  /** A change by hand. */
  object({ type: v.literal('edit'), what: text }),
  /** A line that the GM gave the players. `cue` is the id of the cue that it came from. */
  object({ type: v.literal('told'), what: text, cue: v.optional(text) }),
  /** The GM's own call, which is no rule of the module. `reopened` takes an earlier call back. */
  object({ type: v.literal('end'), result: v.picklist(['succeeded', 'failed', 'reopened']) }),
  /** An entry of format 1 or 2, which held only its words. */
  object({ type: v.literal('text'), what: text, isEdit: flag, isRoll: flag }),
] as const;

const entryFields = {
  id,
  at: integer,
  /** The real time, in milliseconds. Entries of format 3 have none. */
  playedAt: v.optional(count),
  /** Who had each seat that the entry mentions, at the time. */
  people: v.record(text, id),
  /** Each reason is a sentence, its rule and any rulings, with `house:` before a house rule. */
  why: v.array(v.tupleWithRest([text, text], text)),
  /** The GM's private note on it. */
  note: v.optional(text),
  /** Set on the entry that ended the scene. */
  ends: v.optional(flag),
};

export const logOf = <Event extends v.GenericSchema<{ type: string }>>(event: Event) =>
  v.array(object({ ...entryFields, event }));

export type SharedEvent = v.InferOutput<(typeof sharedEvents)[number]>;

export type LogEntry<Event = { type: string }> = v.InferOutput<
  v.StrictObjectSchema<typeof entryFields, undefined>
> & { event: Event };

/** The name that the rules module is given for a seat, so that its sentences hold no name. */
export const seatMark = (seatId: string) => `{${seatId}}`;

const SEAT_MARK = /\{([\w-]+)\}/g;
const HOUSE = 'house:';

export const withNames = (says: string, nameOf: (seatId: string) => string) =>
  capitalise(says.replace(SEAT_MARK, (_, seatId) => nameOf(seatId)));

/** The reasons of an entry, as they were when it was played. */
export const citationsIn = ({ why, event }: LogEntry, nameOf: (seatId: string) => string) =>
  why.map(([says, rule, ...cited]) => ({
    says: event.type === 'text' ? says : withNames(says, nameOf),
    rule,
    rulings: cited.map((id) => id.replace(HOUSE, '')),
    houseRules: cited.flatMap((id) => (id.startsWith(HOUSE) ? id.replace(HOUSE, '') : [])),
  })) as Citation[];

interface Logged<Event> {
  seats: Record<string, string>;
  log: LogEntry<Event>[];
}

export function withLog<Tracked extends Logged<{ type: string }>>(
  tracker: Tracked,
  at: number,
  event: Tracked['log'][number]['event'],
  because: Citation[],
  more: Partial<Pick<LogEntry, 'id' | 'people' | 'playedAt'>> = {},
): Tracked {
  const why = because.map(({ says, rule, rulings, houseRules }): LogEntry['why'][number] => [
    says,
    rule,
    ...rulings.map((id) => (houseRules?.includes(id) ? HOUSE + id : id)),
  ]);
  const isMentioned = (seatId: string) =>
    Object.values(event).includes(seatId) ||
    JSON.stringify([event.type === 'edit' && event, why]).includes(seatMark(seatId));
  const people = {
    ...Object.fromEntries(Object.entries(tracker.seats).filter(([seatId]) => isMentioned(seatId))),
    ...more.people,
  };
  return {
    ...tracker,
    log: [...tracker.log, { id: `line-${tracker.log.length}`, at, event, why, ...more, people }],
  };
}

export const isEdit = ({ event }: LogEntry) => event.type === 'edit' || ('isEdit' in event && !!event.isEdit);

/** The lines of a log: one for each entry, but for a run of edits, which is one line. */
export function groupEdits<Entry extends LogEntry>(log: Entry[]): Entry[][] {
  const lines: Entry[][] = [];
  for (const entry of log) {
    const line = lines.at(-1);
    if (isEdit(entry) && line?.[0] && isEdit(line[0])) line.push(entry);
    else lines.push([entry]);
  }
  return lines;
}

export const CALLS = {
  succeeded: 'The Party succeeded',
  failed: 'The Party failed',
  reopened: 'The scene goes on',
};

export function sharedEventInWords(event: SharedEvent, begun: string) {
  switch (event.type) {
    case 'begin':
      return { table: begun, book: 'Sent from the book', 'earlier-run': 'Ready to run again' }[event.from];
    case 'told':
      return `Told the players: ${isolated(event.what)}`;
    case 'end':
      return CALLS[event.result];
    default:
      return event.what;
  }
}

/** How the GM has ended the scene, if they have. */
export function callIn({ log }: { log: LogEntry[] }) {
  const event = log.findLast((entry) => entry.event.type === 'end')?.event as
    (SharedEvent & { type: 'end' }) | undefined;
  return event && event.result !== 'reopened' ? event.result : null;
}

export const isRoll = ({ event }: LogEntry) =>
  ['check', 'roll'].includes(event.type) || ('isRoll' in event && !!event.isRoll);

export const isPlay = (entry: LogEntry) => !isEdit(entry) && entry.event.type !== 'begin';

/** How many entries come before play: the start, and the GM's setting up. */
export function setUpLength(log: LogEntry[]) {
  const begun = log.findIndex(isPlay);
  return begun < 0 ? log.length : begun;
}
