import * as v from 'valibot';
import { CHALLENGES } from '@/rules/influence/index.ts';
import { idsOf } from '@/rules/values.ts';
import { flag, id, object, text } from '../fields.ts';

export const castMember = object({
  id,
  role: v.picklist(['pc', 'npc']),
  name: text,
  challenge: v.nullable(v.picklist(idsOf(CHALLENGES))),
  notes: text,
  /** The GM has worked on them. Anyone else leaves the cast when their only seat is given another name. */
  isPrepared: flag,
});
export type CastMember = v.InferOutput<typeof castMember>;

/** Letter case, spaces and a closing full stop make no difference to a name or a demand. */
export const simplify = (text: string) =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\p{L}) ?[.!]$/u, '');

/** Its id comes from its name, so that every tab, and every replay of an action, makes the same one. */
export function newMember(cast: CastMember[], role: CastMember['role'], name: string): CastMember {
  let hash = [...simplify(name)].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) >>> 0, 0);
  const idOf = () => `cast-${hash.toString(36)}`;
  while (cast.some(({ id }) => id === idOf())) hash++;
  return { id: idOf(), role, name: name.trim(), challenge: null, notes: '', isPrepared: false };
}

export function memberNamed(cast: CastMember[], name: string) {
  const wanted = simplify(name);
  return cast.find((member) => simplify(member.name) === wanted);
}

export const memberWith = (cast: CastMember[], id: string | undefined) =>
  cast.find((member) => member.id === id);

export const withMember = (cast: CastMember[], member: CastMember) =>
  memberWith(cast, member.id) ? cast.map((one) => (one.id === member.id ? member : one)) : [...cast, member];
