import type { ComponentChildren } from 'preact';
import { sendMove } from '../state/taps.ts';
import { personWith, type Person } from './model/people.ts';
import { PersonPicker } from './PersonPicker.tsx';
import { ScenePerson } from './ScenePerson.tsx';

interface Props {
  tracker: Parameters<typeof sendMove>[0] & { seats: Record<string, string> };
  cast: Person[];
  seatId: string;
  label: string;
  role?: Person['role'];
  /** What else can be done with the seat. */
  children?: ComponentChildren;
}

export function SeatPicker({ tracker, seatId, ...picker }: Props) {
  const holder = personWith(picker.cast, tracker.seats[seatId]);
  return (
    <ScenePerson person={holder} cast={picker.cast}>
      <PersonPicker
        id={seatId}
        holder={holder}
        taken={Object.entries(tracker.seats).flatMap(([other, id]) => (other === seatId ? [] : id))}
        onPick={(person) => sendMove(tracker, 'seat', { seatId, person })}
        {...picker}
      />
    </ScenePerson>
  );
}
