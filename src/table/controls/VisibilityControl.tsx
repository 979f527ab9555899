import { capitalise } from '@/rules/words.ts';
import { Choice } from '@/ui/Choice.tsx';
import type { Person } from '../cast/model/people.ts';
import { clocksOf, namerFor, type Tracker } from '../model/kinds.ts';
import { hideablesOf, type Hideable } from '../model/visibility.ts';
import { visibilityOf, type Visibility } from '../tracker/hiding.ts';
import { sendMove } from '../state/taps.ts';

const LABELS: Record<Visibility, string> = {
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

export const nameOfHideable = (tracker: Tracker, cast: Person[], { id, seats }: Hideable) =>
  seats.length
    ? capitalise(namerFor(tracker, cast)(id))
    : (clocksOf(tracker).find((clock) => clock.id === id)?.name ?? '');

/** The one control for what players get of a person, or of a clock that is nobody's. */
export function VisibilityControl({ tracker, cast, hideable }: Props) {
  const { id, seats, clocks } = hideable;
  const value = visibilityOf(tracker, hideable.subject);
  const options: Visibility[] = (
    ['shown', clocks.length && 'numbers-hidden', seats.length && 'secret'] as const
  ).flatMap((option) => option || []);
  return (
    <Choice
      name={`${tracker.id}-${id}`}
      legend={nameOfHideable(tracker, cast, hideable)}
      options={options}
      value={options.includes(value) ? value : 'shown'}
      labelOf={(option) => LABELS[option]}
      onPick={(to) => sendMove(tracker, 'setVisibility', { id, to })}
    />
  );
}

/** In a clock's dialog: the control that hides that clock. */
export function ClockVisibility({ tracker, cast, clockId }: Omit<Props, 'hideable'> & { clockId: string }) {
  const hideable = hideablesOf(tracker).find(({ clocks }) => clocks.includes(clockId));
  if (!hideable) return null;
  return (
    <section>
      <h3 class="eyebrow">For the players</h3>
      <VisibilityControl tracker={tracker} cast={cast} hideable={hideable} />
      {hideable.seats.length > 0 && <p class="hint">{VISIBILITY_HINT}</p>}
    </section>
  );
}
