import { Field } from '@/ui/Field.tsx';
import type { Tracker } from '../../model/tracker.ts';
import { sendMove, typing } from '../state/taps.ts';

export const RollNote = ({ tracker, roll }: { tracker: Tracker; roll: { id: string; note: string } }) => (
  <Field
    label="Your line about this roll"
    placeholder="Such as its consequence"
    {...typing(roll.note, (note) => sendMove(tracker, 'setRollNote', { roll: roll.id, note }))}
  />
);
