import { inSentence } from '@/rules/words.ts';
import { TextArea } from '../ui/controls/TextArea.tsx';
import { changeCast, typing } from '../ui/state/taps.ts';
import type { CastMember } from './members.ts';

export const NpcNotes = ({ npc: { id, name, notes } }: { npc: CastMember }) => (
  <TextArea
    label={`About ${inSentence(name)}, for your eyes only`}
    {...typing(notes, (typed) => changeCast({ do: 'type-notes', memberId: id, typed }))}
  />
);
