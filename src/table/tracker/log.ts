import * as v from 'valibot';
import type { Citation } from '@/rules/outcome.ts';
import { flag, id, integer, object, text } from '../fields.ts';

export const logEntry = object({
  at: integer,
  what: text,
  /** Each is a sentence, its rule and any rulings, with `house:` before a house rule. As a list it takes a quarter less room than with keys. */
  why: v.array(v.tupleWithRest([text, text], text)),
  /** On a roll, with the GM's own line about it. A secret one was on something hidden. */
  roll: v.optional(object({ id, note: text, isSecret: v.optional(flag) })),
  /** On a change by hand, which is no part of the story. */
  isEdit: v.optional(v.literal(true)),
});
export type LogEntry = v.InferOutput<typeof logEntry>;

const HOUSE = 'house:';

/** The reasons of a log's entry, as they were when it was played. */
export const citationsIn = ({ why }: LogEntry) =>
  why.map(([says, rule, ...cited]) => ({
    says,
    rule,
    rulings: cited.map((id) => id.replace(HOUSE, '')),
    houseRules: cited.flatMap((id) => (id.startsWith(HOUSE) ? id.replace(HOUSE, '') : [])),
  })) as Citation[];

export function withLog<Logged extends { log: LogEntry[] }>(
  tracker: Logged,
  at: number,
  what: string,
  because: Citation[],
  marks: Pick<LogEntry, 'roll' | 'isEdit'> = {},
): Logged {
  const why = because.map(({ says, rule, rulings, houseRules }): LogEntry['why'][number] => [
    says,
    rule,
    ...rulings.map((id) => (houseRules?.includes(id) ? HOUSE + id : id)),
  ]);
  return { ...tracker, log: [...tracker.log, { at, what, why, ...marks }] };
}

/** The lines of a log: one for each entry, but for a run of edits, which is one line. */
export function groupEdits(log: LogEntry[]): LogEntry[][] {
  const lines: LogEntry[][] = [];
  for (const entry of log) {
    const line = lines.at(-1);
    if (entry.isEdit && line?.[0]?.isEdit) line.push(entry);
    else lines.push([entry]);
  }
  return lines;
}
