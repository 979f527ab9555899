import type { PaneProps } from '../tracker/pane-props.ts';
import { RoleClock } from '@/ui/RoleClock.tsx';
import { influence } from './kind.ts';
import type { AttemptTracker } from './schema.ts';
import { CLOCK, nextLapse, trackedClock } from './words.ts';
import '@/ui/headline.css';

export function AttemptClock({ tracker, campaign }: PaneProps<AttemptTracker>) {
  const { attempt, hidden } = tracker;
  const { now } = campaign.head;
  const facts = [
    nextLapse(attempt, now)?.words,
    attempt.trickDiscovered && 'A trick was discovered',
    hidden.includes(CLOCK) && 'Hidden from the players',
  ];
  return (
    <div class="beside">
      <RoleClock {...trackedClock(attempt)} />
      <p class="headline stacked">
        {influence.standing(tracker, campaign).standing} {facts.map((fact) => fact && <small>{fact}</small>)}
      </p>
    </div>
  );
}
