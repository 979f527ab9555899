import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { clocksOf, type ClockRef } from '@/rules/negotiation/index.ts';
import { Button } from '@/ui/Button.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import type { Person } from '../cast/people.ts';
import { Dialog } from '../ui/controls/Dialog.tsx';
import { Toggle } from '../ui/controls/Toggle.tsx';
import { closeDialog } from '../ui/state/dialog.ts';
import { sendMove } from '../ui/state/taps.ts';
import { SceneOdds } from './SceneOdds.tsx';
import type { SceneTracker } from './schema.ts';
import { namedScene } from './seats.ts';
import { isRemovable } from './setup-moves.ts';

const REMOVALS: Partial<Record<ClockRef['kind'], string>> = {
  patience: 'Remove this Target',
  'rival-persuasion': 'Remove this rival',
  'rival-patience': 'Share the Party’s Patience instead',
};

export function ClockDialog({ tracker, cast, id }: { tracker: SceneTracker; cast: Person[]; id: string }) {
  const scene = namedScene(tracker, cast);
  const edited = clocksOf(scene).find((clock) => clock.id === id);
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

      <Toggle
        checked={tracker.hidden.includes(id)}
        onToggle={(hidden) => sendMove(tracker, 'reveal', { id, visible: !hidden })}
      >
        Hide from the players
      </Toggle>
      {isRemovable(tracker.scene, ref) && (
        <div>
          <Button kind="danger" onClick={() => sendMove(tracker, 'removeClock', id)}>
            {REMOVALS[ref.kind] ?? 'Remove this clock'}
          </Button>
        </div>
      )}
      {ref.kind !== 'timer' && <SceneOdds tracker={tracker} />}
    </Dialog>
  );
}
