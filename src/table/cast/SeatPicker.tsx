import { sendMove } from '../ui/state/taps.ts';
import { personWith, type Person } from './people.ts';
import { PersonPicker } from './PersonPicker.tsx';

interface Props {
  tracker: Parameters<typeof sendMove>[0] & { seats: Record<string, string> };
  cast: Person[];
  seatId: string;
  label: string;
  role?: Person['role'];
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
