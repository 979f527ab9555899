// How format 2 matched names to people. Its outboxes name people by the ids that this makes.
import { newPerson, personWith, type Person } from '../../cast/model/people.ts';

const simplify = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\p{L}) ?[.!]$/u, '');

export const isSpeltAlike = (one: string, other: string) =>
  one === other || simplify(one) === simplify(other);

/** Finds people by name. A name that is new gets a person, who is added to `cast`. */
export function casting(cast: Person[]) {
  const byName = new Map(cast.toReversed().map((one) => [simplify(one.name), one]));
  return function personNamed(name: string, role: Person['role']): Person {
    const known = byName.get(simplify(name));
    if (known) return known;
    let hash = [...simplify(name)].reduce(
      (sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) >>> 0,
      0,
    );
    while (personWith(cast, `cast-${hash.toString(36)}`)) hash++;
    const person = newPerson(`cast-${hash.toString(36)}`, name, role);
    cast.push(person);
    byName.set(simplify(name), person);
    return person;
  };
}

/** Format 2 took whoever was typed in these seats for a PC. */
export const roleOfSeat = (seatId: string) => (/^(pc|instigator)/.test(seatId) ? 'pc' : 'npc');
