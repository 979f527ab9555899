import { clockInWords, Pie, type PieProps } from './Clock.tsx';
import './clock-faces.css';
import './role-clock.css';

interface Face extends PieProps {
  name: string;
  role: 'persuasion' | 'patience' | 'rival' | 'timer' | 'influence';
}

/** Each role has a sign at its hub, as well as a colour: speech, an alarm, a flag and an hourglass. */
const SIGNS: Record<Face['role'], string | null> = {
  persuasion: 'M-6-5H6V3H0L-4 7V3H-6z',
  patience: 'M0-6V1M0 5.5V6',
  rival: 'M-4 7V-6H6L3-2.5 6 1H-4',
  timer: 'M-4.5-6H4.5L-4.5 6H4.5z',
  influence: null,
};

export function RoleClock({ name, role, ...pie }: Face) {
  const sign = SIGNS[role];
  return (
    <span class="clock" data-role={role}>
      <span class="dial">
        <Pie {...pie} />
        {sign && (
          <svg class="sign" viewBox="-12 -12 24 24" aria-hidden="true">
            <path d={sign} />
          </svg>
        )}
      </span>
      <bdi>{name}</bdi> <b>{clockInWords(pie)}</b>
    </span>
  );
}
