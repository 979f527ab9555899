import { DAY, formatDuration, HOUR, WEEK } from '@/rules/influence/index.ts';
import { Button } from '@/ui/Button.tsx';
import { formatGameTime } from '../model/game-time.ts';
import { $dialog } from '../state/dialog.ts';
import { requestTime } from '../state/time.ts';
import './game-clock.css';

export const GameClock = ({ now }: { now: number }) => (
  <section class="game-clock" aria-label="Game time">
    <b aria-live="polite">{formatGameTime(now)}</b>
    <div data-repeats>
      {[HOUR, DAY, WEEK].map((skip) => (
        <Button kind="quiet" onClick={() => requestTime({ skip })}>
          +{formatDuration(skip)}
        </Button>
      ))}
      <Button kind="quiet" onClick={() => $dialog.set({ name: 'skip' })}>
        Other…
      </Button>
    </div>
  </section>
);
