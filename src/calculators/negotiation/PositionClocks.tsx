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

/** A full clock would have ended the scene, so a tap on the last open section empties the clock. */
function fillOneMore(id: ClockId, size: number) {
  const next = (valueOf($inputs.get(), POSITION[id]) ?? 0) + 1;
  setInput(POSITION[id], next < size ? String(next) : null);
}

/** Clocks that are set by tapping. */
export function PositionClocks({ sizes }: { sizes: Sizes }) {
  const query = useQuery();
  return (
    <>
      {idsOf(NAMES).map((id) => {
        const size = sizes[id];
        if (!size) return null;
        const clock = { size, filled: Math.min(valueOf(query, POSITION[id]) ?? 0, size) };
        return (
          <button
            key={id}
            type="button"
            class={id === 'persuasion' ? 'clock' : 'clock against'}
            onClick={() => fillOneMore(id, size)}
          >
            <Pie clock={clock} />
            {NAMES[id]} <b>{reading(clock)}</b>
          </button>
        );
      })}
    </>
  );
}
