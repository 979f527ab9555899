import { $inputs } from '@/house-rules/in-force.ts';
import { valueOf } from '@/lib/inputs/input.ts';
import { POSITION } from '@/lib/inputs/negotiation.ts';
import type { Sizes } from '@/planner/plan.ts';
import { reading } from '@/rules/clock.ts';
import { idsOf } from '@/rules/values.ts';
import { Pie } from '@/ui/Clock.tsx';
import { setInput, useQuery } from '../shared/query.ts';

const NAMES = { patience: 'Patience', persuasion: 'Persuasion', rival: 'Rival' };

type ClockId = keyof typeof NAMES;

/** A full clock has ended the scene, so one step past the last open section is an empty clock. */
function step(id: ClockId, size: number, by: number) {
  const filled = Math.min(valueOf($inputs.get(), POSITION[id]) ?? 0, size - 1);
  const next = Math.max(0, filled + by) % size;
  setInput(POSITION[id], next ? String(next) : null);
}

/** Clocks that are set by tapping. A link may give a position for a rival who has no clock, and a tap clears that too. */
export function PositionClocks({ sizes }: { sizes: Sizes }) {
  const query = useQuery();
  return (
    <fieldset class="position">
      <legend>Tap a clock to fill a section</legend>
      {idsOf(NAMES).map((id) => {
        const [size = 1, filled = 0] = [sizes[id], valueOf(query, POSITION[id])];
        const clock = { size, filled: Math.min(filled, size) };
        return (
          (sizes[id] || filled > 0) && (
            <div key={id}>
              <button
                type="button"
                class={id === 'persuasion' ? 'clock' : 'clock against'}
                onClick={() => step(id, size, 1)}
              >
                <Pie clock={clock} />
                {NAMES[id]} <b>{reading(clock)}</b>
              </button>
              <button
                type="button"
                class="button quiet"
                aria-label={`One fewer: ${NAMES[id]}`}
                aria-disabled={!filled || undefined}
                onClick={() => step(id, size, -1)}
              >
                One fewer
              </button>
            </div>
          )
        );
      })}
    </fieldset>
  );
}
