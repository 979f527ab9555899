// The cast is the one home of a person's name and notes. Everything else holds their id.
import * as v from 'valibot';
import { CHALLENGES } from '@/rules/influence/index.ts';
import { idsOf } from '@/rules/values.ts';
import { id, object, text } from '../../fields.ts';

export const person = object({
  id,
  role: v.picklist(['pc', 'npc']),
  name: text,
  challenge: v.nullable(v.picklist(idsOf(CHALLENGES))),
  notes: text,
  /** New scenes leave out a PC who is not `here`. */
  presence: v.picklist(['here', 'away', 'retired']),
});

export type Person = v.InferOutput<typeof person>;

export const newPerson = (id: string, name: string, role: Person['role'] = 'npc'): Person => ({
  id,
  role,
  name: name.trim(),
  challenge: null,
  notes: '',
  presence: 'here',
});

export const personWith = (cast: Person[], id: string | undefined) => cast.find((one) => one.id === id);

export const withPerson = (cast: Person[], changed: Person) =>
  personWith(cast, changed.id)
    ? cast.map((one) => (one.id === changed.id ? changed : one))
    : [...cast, changed];

export const isInParty = ({ role, presence }: Person) => role === 'pc' && presence === 'here';

/** Two people's notes as one person's, with neither lost or repeated. */
export function joinNotes(ours: string, theirs: string) {
  if (ours.includes(theirs)) return ours;
  return theirs.includes(ours) ? theirs : `${ours}\n${theirs}`;
}
