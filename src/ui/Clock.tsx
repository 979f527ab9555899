import { reading, type Clock } from '@/rules/clock.ts';
import './clock.css';

const RADIUS = 47;

function rim(turns: number) {
  const angle = turns * 2 * Math.PI;
  return `${+(RADIUS * Math.sin(angle)).toFixed(1)} ${+(-RADIUS * Math.cos(angle)).toFixed(1)}`;
}

export interface PieProps {
  clock: Clock;
  /** Fills a clock with no segments. */
  done?: boolean;
}

export function Pie({ clock: { size, filled }, done = false }: PieProps) {
  const full = size ? filled === size : done;
  const spokes = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => `M0 0L${rim((from + index) / size)}`).join('');
  return (
    <svg class={`pie${size || done ? '' : ' bare'}`} viewBox="-50 -50 100 100" aria-hidden="true">
      {full && <circle class="filled" r={RADIUS} />}
      {filled > 0 && !full && (
        <path
          class="filled"
          d={`M0 0V-${RADIUS}A${RADIUS} ${RADIUS} 0 ${+(filled > size / 2)} 1 ${rim(filled / size)}z`}
        />
      )}
      {size > 1 && <path d={spokes(0, size)} />}
      {filled > 1 && <path class="cut" d={spokes(full ? 0 : 1, filled)} />}
      <circle r={RADIUS} />
    </svg>
  );
}

export const clockInWords = ({ clock, done }: PieProps) =>
  clock.size ? reading(clock) : done ? 'Submitted' : 'No segments';
