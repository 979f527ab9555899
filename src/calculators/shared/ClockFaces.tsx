import { clockInWords, Pie, type PieProps } from '@/ui/Clock.tsx';
import '@/ui/clock-faces.css';

export interface ClockFaceProps extends PieProps {
  name: string;
  /** Patience and Timer clocks count against the Party, and are drawn in ink. */
  against?: boolean;
}

function ClockFace({ name, against, ...pie }: ClockFaceProps) {
  return (
    <span class={`clock${against ? ' against' : ''}`}>
      <Pie {...pie} />
      <bdi>{name}</bdi> <b>{clockInWords(pie)}</b>
    </span>
  );
}

export const ClockFaces = ({ clocks }: { clocks: ClockFaceProps[] }) => (
  <div class="clocks">
    {clocks.map((clock) => (
      <ClockFace {...clock} />
    ))}
  </div>
);
