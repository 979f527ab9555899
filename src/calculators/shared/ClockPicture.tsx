import { Pie } from '@/ui/Clock.tsx';
import type { ClockFaceProps } from './ClockFaces.tsx';
import './clock-picture.css';

/** Clocks to look at, each with a word on what it means. */
export const ClockPicture = ({ clocks }: { clocks: (ClockFaceProps & { means: string })[] }) => (
  <figure class="clock-picture">
    {clocks.map(({ clock, against, name, means }) => (
      <span class={against ? 'against' : undefined}>
        <Pie clock={clock} /> <b>{name}</b> {means}
      </span>
    ))}
  </figure>
);
