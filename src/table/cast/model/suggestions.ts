import { isSameName, nameIn, sortedByName, resembles } from './names.ts';
import type { Person } from './people.ts';

const MOST = 8;

/** The people whom `typed` may mean, except those in `taken`. `named` match it exactly, and `alike` resemble it. */
export function suggestionsFor(typed: string, cast: Person[], taken: string[]) {
  const free = sortedByName(cast).filter(({ id }) => !taken.includes(id));
  const isNamed = ({ id, name }: Person) => isSameName(name, typed) || isSameName(nameIn(cast, id), typed);
  const named = free.filter(isNamed);
  const alike = free.filter((one) => !named.includes(one) && resembles(one.name, typed));
  return { named, alike: alike.slice(0, MOST) };
}
