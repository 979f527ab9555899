import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { clocksOf, type ClockRef } from '@/rules/negotiation/index.ts';
import { Button } from '@/ui/Button.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import type { Person } from '../cast/model/people.ts';
import { hideablesOf } from '../model/visibility.ts';
import { VISIBILITY_HINT, VisibilityControl } from '../controls/VisibilityControl.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { closeDialog } from '../state/dialog.ts';
import { sendMove } from '../state/taps.ts';
import { TrackerOdds } from './TrackerOdds.tsx';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation } from './model/seats.ts';
import { isRemovable } from './model/setup-moves.ts';

const REMOVALS: Partial<Record<ClockRef['kind'], string>> = {
  patience: 'Remove this Target',
  'rival-persuasion': 'Remove this rival',
  'rival-patience': 'Share the Party’s Patience instead',
};

export function ClockDialog({
  tracker,
  cast,
  id,
}: {
  tracker: NegotiationTracker;
  cast: Person[];
  id: string;
}) {
  const scene = namedNegotiation(tracker, cast);
  const edited = clocksOf(scene).find((clock) => clock.id === id);
  if (!edited) return null;
  const { ref, name, clock } = edited;
  const hideable = hideablesOf(tracker).find(({ clocks }) => clocks.includes(id));

  return (
    <Dialog title={name} onClose={closeDialog}>
      <div class="fields">
        <NumberField
          label="Sections filled"
          value={clock.filled}
          min={0}
          max={clock.size}
          onNumber={(filled) => sendMove(tracker, 'fillClock', { clock: id, filled })}
        />
        <NumberField
          label="Size"
          value={clock.size}
          min={1}
          max={MAX_CLOCK_SIZE}
          onNumber={(size) => sendMove(tracker, 'resizeClock', { clock: id, size })}
        />
      </div>

      {hideable && (
        <section>
          <h3 class="eyebrow">For the players</h3>
          <VisibilityControl tracker={tracker} cast={cast} hideable={hideable} />
          {hideable.seats.length > 0 && <p class="hint">{VISIBILITY_HINT}</p>}
        </section>
      )}
      {isRemovable(tracker.scene, ref) && (
        <div>
          <Button kind="danger" onClick={() => sendMove(tracker, 'removeClock', id)}>
            {REMOVALS[ref.kind] ?? 'Remove this clock'}
          </Button>
        </div>
      )}
      {ref.kind !== 'timer' && <TrackerOdds tracker={tracker} />}
    </Dialog>
  );
}
