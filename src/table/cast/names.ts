// Letter case, accents, spaces and punctuation make no difference to a name.
import { inSentence } from '@/rules/words.ts';
import type { Person } from './people.ts';

const { compare } = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true, numeric: true });

export const isSameName = (one: string, other: string) => compare(one, other) === 0;

/** Namesakes stay in the order in which they joined. */
export const sortedByName = (cast: Person[]) => cast.toSorted((a, b) => compare(a.name, b.name));

/** Whether `typed` starts any word of `name`. */
export function startsAWord(name: string, typed: string) {
  const words = name.normalize().split(/\s+/);
  const start = typed.normalize().trim();
  return words.some((_, at) => isSameName(words.slice(at).join(' ').slice(0, start.length), start));
}

// Every row and every line of a log asks, so each cast is worked out once.
const known = new WeakMap<Person[], Map<string, string>>();

function namesOf(cast: Person[]) {
  const names = new Map<string, string>();
  let number = 1;
  let previous: string | undefined;
  for (const { id, name } of sortedByName(cast)) {
    number = previous !== undefined && isSameName(previous, name) ? number + 1 : 1;
    previous = name;
    names.set(id, inSentence(name) + (number > 1 ? ` (${number})` : ''));
  }
  return names;
}

/** A person's name as it is shown. The second Guard to join is "Guard (2)". Empty for nobody. */
export function nameIn(cast: Person[], id: string | undefined): string {
  if (!known.has(cast)) known.set(cast, namesOf(cast));
  return known.get(cast)?.get(id ?? '') ?? '';
}
