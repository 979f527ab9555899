import type { CastMember } from '../cast/members.ts';
import { NpcNotes } from '../cast/NpcNotes.tsx';
import type { Tracker } from '../model/tracker.ts';
import { hasSeat } from '../tracker/seats.ts';
import { TextArea } from './controls/TextArea.tsx';
import { move, typing } from './state/taps.ts';

/** The tracker's own notes, after those on each NPC in it. */
export const Notes = ({ tracker, cast }: { tracker: Tracker; cast: CastMember[] }) => (
  <>
    {cast.map((npc) => npc.role === 'npc' && hasSeat(tracker, npc) && <NpcNotes key={npc.id} npc={npc} />)}
    <TextArea
      key="own"
      label="Notes, for your eyes only"
      {...typing(tracker.notes, (typed) => move(tracker, 'typeNotes', typed))}
    />
  </>
);
