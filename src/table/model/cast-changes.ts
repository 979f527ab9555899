// What the GM does to the cast itself.
import { inSentence } from '@/rules/words.ts';
import { nameIn } from '../cast/model/names.ts';
import { joinNotes, personWith, withPerson, type Person } from '../cast/model/people.ts';
import { peopleIn, withPersonReplaced } from '../tracker/seats.ts';
import type { Campaign } from './campaign.ts';
import type { Tracker } from './kinds.ts';

export type CastChange =
  | { do: 'add'; person: Person }
  | { do: 'set'; personId: string; fields: Partial<Omit<Person, 'id'>> }
  | { do: 'merge'; personId: string; into: string }
  | { do: 'remove'; personId: string };

type Changed = { label: string; cast: Person[]; trackers?: Tracker[] } | null;

export const trackersWith = (personId: string, trackers: Tracker[]) =>
  trackers.filter((tracker) => peopleIn(tracker).has(personId));

export function changeCast({ head: { cast }, trackers }: Campaign, change: CastChange): Changed {
  if (change.do === 'add')
    return { label: `Added ${inSentence(change.person.name)}`, cast: withPerson(cast, change.person) };
  const person = personWith(cast, change.personId);
  if (!person) return null;
  const name = nameIn(cast, person.id);
  const others = cast.filter((one) => one !== person);
  switch (change.do) {
    case 'set':
      return {
        label: `${change.fields.name ? 'Renamed' : 'Edited'} ${name}`,
        cast: withPerson(cast, { ...person, ...change.fields }),
      };
    case 'remove':
      // Someone who appears in a tracker cannot be removed, or the tracker would hold an id with no name.
      return trackersWith(person.id, trackers).length ? null : { label: `Removed ${name}`, cast: others };
    case 'merge': {
      const kept = personWith(others, change.into);
      if (!kept) return null;
      return {
        label: `Merged ${name} into ${nameIn(cast, kept.id)}`,
        cast: withPerson(others, {
          ...kept,
          challenge: kept.challenge ?? person.challenge,
          notes: joinNotes(kept.notes, person.notes),
        }),
        trackers: trackers.map((tracker) => withPersonReplaced(tracker, person.id, kept.id)),
      };
    }
  }
}
