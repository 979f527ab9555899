import { DAY, formatDuration, HOUR, WEEK } from '@/rules/influence/index.ts';
import { Button } from '@/ui/Button.tsx';
import { formatGameTime } from '../model/game-time.ts';
import { $dialog } from '../state/dialog.ts';
import { requestTime } from '../state/time.ts';
import './game-clock.css';

export const GameClock = ({ now }: { now: number }) => (
  <section class="game-clock" aria-label="Game time">
    <p>
      <span class="eyebrow">Game time</span> <b aria-live="polite">{formatGameTime(now)}</b>
    </p>
    <div class="buttons" data-repeats>
      {[HOUR, DAY, WEEK].map((skip) => (
        <Button onClick={() => requestTime({ skip })}>+{formatDuration(skip)}</Button>
      ))}
      <Button onClick={() => $dialog.set({ name: 'skip' })}>Other…</Button>
    </div>
  </section>
);
