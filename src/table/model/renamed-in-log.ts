import { capitalise, inSentence } from '@/rules/words.ts';
import type { LogEntry } from '../tracker/log.ts';

const asPattern = (name: string) => inSentence(name).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** The log with one name for another. `others` are names that stay, even if the old one is part of them. */
export function renamedInLog(log: LogEntry[], from: string, to: string, others: string[]): LogEntry[] {
  const longer = others.filter((name) => name.trim().length > from.trim().length).map(asPattern);
  // A sentence gives a name that starts it a capital.
  const old = [from, capitalise(from.trim())].map(asPattern);
  const names = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${[...longer, `(${old.join('|')})`].join('|')})(?![\\p{L}\\p{N}])`,
    'gu',
  );
  const renamed = (text: string) => text.replace(names, (name, isOld) => (isOld ? inSentence(to) : name));
  return log.map((entry) => ({
    ...entry,
    what: renamed(entry.what),
    why: entry.why.map(([says, ...cited]) => [renamed(says), ...cited]),
  }));
}
