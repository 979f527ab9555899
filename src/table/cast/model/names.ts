import { inSentence } from '@/rules/words.ts';
import type { Person } from './people.ts';

/** What is left of a name without letter case, spare spaces, the kind of apostrophe, full-width forms and direction marks. */
const spellingOf = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

/** Names that differ by an accent, a voicing mark or an inner space are different names: カイ is not ガイ. */
export const isSameName = (one: string, other: string) => spellingOf(one) === spellingOf(other);

/** This comparison ignores accents, voicing marks and spaces, so it is used only for sorting and suggesting. */
const { compare } = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true, numeric: true });

/** Namesakes stay in the order in which they joined. */
export const sortedByName = (cast: Person[]) => cast.toSorted((a, b) => compare(a.name, b.name));

/** Whether `typed` is like `name`, or like the start of any of its words. */
export function resembles(name: string, typed: string) {
  const words = name.normalize().split(/\s+/);
  const start = typed.normalize().trim();
  return words.some((_, at) => {
    const rest = words.slice(at).join(' ');
    return !compare(rest, start) || !compare(rest.slice(0, start.length), start);
  });
}

// Every row and every log line looks up names, so the names are cached for each cast.
const known = new WeakMap<Person[], Map<string, string>>();

function namesOf(cast: Person[]) {
  const namesakes = new Map<string, number>();
  return new Map(
    cast.map(({ id, name }) => {
      const spelling = spellingOf(name);
      const number = (namesakes.get(spelling) ?? 0) + 1;
      namesakes.set(spelling, number);
      return [id, inSentence(name) + (number > 1 ? ` (${number})` : '')];
    }),
  );
}

/** A person's name as it is shown. The second Guard to join is "Guard (2)". Empty for nobody. */
export function nameIn(cast: Person[], id: string | undefined): string {
  if (!known.has(cast)) known.set(cast, namesOf(cast));
  return known.get(cast)?.get(id ?? '') ?? '';
}
