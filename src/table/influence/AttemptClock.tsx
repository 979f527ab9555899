import { RoleClock } from '@/ui/RoleClock.tsx';
import { nameIn } from '../cast/model/names.ts';
import type { PaneProps } from '../controls/screens.ts';
import { influenceKind } from './model/kind.ts';
import type { AttemptTracker } from './model/schema.ts';
import { TARGET } from './model/seats.ts';
import { CLOCK, nextLapse, trackedClock } from './model/words.ts';
import './attempt.css';

export function AttemptClock({ tracker: { attempt, hidden, seats }, campaign }: PaneProps<AttemptTracker>) {
  const face = trackedClock(attempt);
  const target = nameIn(campaign.head.cast, seats[TARGET]);
  const facts = [
    attempt.trickDiscovered && 'A trick was discovered',
    hidden.includes(CLOCK) && 'Numbers hidden',
  ];
  return (
    <div class="attempt-clock">
      <RoleClock {...face} name={target ? `${face.name} of ${target}` : face.name} />
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </div>
  );
}

export const AttemptStanding = ({ tracker, campaign }: PaneProps<AttemptTracker>) => (
  <>
    <b data-role={influenceKind.ending(tracker, campaign)?.role}>
      {influenceKind.standing(tracker, campaign).standing}
    </b>{' '}
    <span>{nextLapse(tracker.attempt, campaign.head.now)?.words}</span>
  </>
);
