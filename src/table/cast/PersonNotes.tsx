import { TextArea } from '@/ui/TextArea.tsx';
import { typing } from '../state/typing.ts';
import { nameIn } from './model/names.ts';
import type { Person } from './model/people.ts';
export const PersonNotes = ({ person: { id, notes }, cast }: { person: Person; cast: Person[] }) => (
  <TextArea
    label={`About ${nameIn(cast, id)}, for your eyes only`}
    {...typing(notes, (typed) => ({
      type: 'cast',
      change: { do: 'set', personId: id, fields: { notes: typed } },
    }))}
  />
);
