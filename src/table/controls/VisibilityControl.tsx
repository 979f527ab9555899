import { capitalise } from '@/rules/words.ts';
import { Choice } from '@/ui/Choice.tsx';
import type { Person } from '../cast/model/people.ts';
import { clocksOf, namerFor, type Tracker } from '../model/kinds.ts';
import { visibilityOf, type Hideable, type Visibility } from '../model/visibility.ts';
import { sendMove } from '../state/taps.ts';

export const VISIBILITIES: Record<Visibility, string> = {
  shown: 'Shown',
  'numbers-hidden': 'Numbers hidden',
  secret: 'Secret',
};

export const VISIBILITY_HINT =
  'With numbers hidden, players still hear who acts. Someone secret is left out altogether, with their clocks, rolls and offers.';

interface Props {
  tracker: Tracker;
  cast: Person[];
  hideable: Hideable;
}

/** The one control for what players get of a person, or of a clock that is nobody's. */
export function VisibilityControl({ tracker, cast, hideable }: Props) {
  const { id, seats, clocks } = hideable;
  const name = seats.length
    ? capitalise(namerFor(tracker, cast)(id))
    : clocksOf(tracker).find((clock) => clock.id === id)?.name;
  const value = visibilityOf(tracker, hideable);
  const options = (['shown', clocks.length && 'numbers-hidden', seats.length && 'secret'] as const).flatMap(
    (option) => option || [],
  );
  return (
    <Choice
      name={`${tracker.id}-${id}`}
      legend={`${name}${value ? '' : ' (one of their clocks is hidden)'}`}
      options={options}
      value={value}
      labelOf={(option) => VISIBILITIES[option]}
      onPick={(to) => sendMove(tracker, 'setVisibility', { id, to })}
    />
  );
}
