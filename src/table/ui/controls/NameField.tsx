import { Field } from '@/ui/Field.tsx';
import type { Tracker } from '../../model/tracker.ts';
import type { Seat } from '../../tracker/seats.ts';
import { $campaign } from '../state/campaigns.ts';
import { finishNaming, move, typing } from '../state/taps.ts';

/** It suggests the cast, and a name that is new joins it. */
export function NameField({ tracker, seat, label }: { tracker: Tracker; seat: Seat; label: string }) {
  const suggestions = `${seat.id}-names`;
  return (
    <div onChange={() => finishNaming(tracker)}>
      <Field
        id={seat.id}
        label={label}
        list={suggestions}
        {...typing(seat.name, (typed) => move(tracker, 'typeName', { part: seat.id, typed }))}
      />
      <datalist id={suggestions}>
        {$campaign.get().head.cast.map(({ role, name }) => role === seat.role && <option value={name} />)}
      </datalist>
    </div>
  );
}
