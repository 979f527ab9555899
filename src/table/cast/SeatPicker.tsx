import type { ComponentChildren } from 'preact';
import { Writing } from '../controls/Writing.tsx';
import { namerFor, type Tracker } from '../model/kinds.ts';
import { moveOn, sendMove } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { personWith, type Person } from './model/people.ts';
import { PersonPicker } from './PersonPicker.tsx';

interface Props {
  tracker: Tracker;
  cast: Person[];
  seatId: string;
  label: string;
  placeholder?: string;
  role?: Person['role'];
  /** What else can be done with the seat. */
  children?: ComponentChildren;
}

export const SeatPicker = ({ tracker, seatId, ...picker }: Props) => (
  <PersonPicker
    id={seatId}
    holder={personWith(picker.cast, tracker.seats[seatId])}
    taken={Object.entries(tracker.seats).flatMap(([other, id]) => (other === seatId ? [] : id))}
    onPick={(person) => sendMove(tracker, 'seat', { seatId, person })}
    {...picker}
  />
);

/** Someone in a Scene: their name, what they want here, and the GM's notes on them. */
export function ScenePerson(props: Props) {
  const { tracker, cast, seatId } = props;
  const listed = tracker.scene.people.find(({ seat }) => seat === seatId);
  const holder = personWith(cast, tracker.seats[seatId]);
  const name = holder || listed?.part !== 'other' ? namerFor(tracker, cast)(seatId) : 'this person';
  return (
    <div class="scene-person">
      <SeatPicker {...props} />
      {listed && (
        <p>
          <Writing
            label={`What ${name} wants`}
            prompt="What do they want? Say it in a sentence."
            {...typing(listed.wants, (wants) => moveOn(tracker, 'writeWants', { seatId, wants }))}
          />
        </p>
      )}
      {holder?.notes && (
        <p class="hint">
          Your notes: <bdi>{holder.notes}</bdi>
        </p>
      )}
    </div>
  );
}
