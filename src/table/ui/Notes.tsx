import type { Person } from '../cast/people.ts';
import { PersonNotes } from '../cast/PersonNotes.tsx';
import type { Tracker } from '../model/tracker.ts';
import { seatedIn } from '../tracker/seats.ts';
import { TextArea } from '@/ui/TextArea.tsx';
import { sendMove, typing } from './state/taps.ts';

/** The tracker's own notes, after those on each NPC in it. */
export const Notes = ({ tracker, cast }: { tracker: Tracker; cast: Person[] }) => (
  <>
    {seatedIn(tracker, cast).map(
      (one) => (one.role === 'npc' || one.notes) && <PersonNotes key={one.id} person={one} cast={cast} />,
    )}
    <TextArea
      key="own"
      label="Notes, for your eyes only"
      {...typing(tracker.notes, (notes) => sendMove(tracker, 'setNotes', notes))}
    />
  </>
);
