import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { clocksOf, type ClockRef } from '@/rules/negotiation/index.ts';
import { Button } from '@/ui/Button.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import { ClockVisibility } from '../controls/VisibilityControl.tsx';
import type { ClockProps } from '../controls/screens.ts';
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
  campaign: {
    head: { cast },
  },
  clockId: id,
}: ClockProps<NegotiationTracker>) {
  const negotiation = namedNegotiation(tracker, cast);
  const edited = clocksOf(negotiation).find((clock) => clock.id === id);
  if (!edited) return null;
  const { ref, name, clock } = edited;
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

      <ClockVisibility tracker={tracker} cast={cast} clockId={id} />
      {isRemovable(tracker.negotiation, ref) && (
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
