import { RoleClock } from '@/ui/RoleClock.tsx';
import { nameIn } from '../cast/model/names.ts';
import type { PaneProps } from '../controls/screens.ts';
import { TARGET, type AttemptTracker } from './model/schema.ts';
import { trackedClock } from './model/words.ts';
import { endingOf, standingOf } from '../model/endings.ts';
import { isClockHidden } from '../tracker/hiding.ts';
import { openClock } from './AttemptEvents.tsx';
import './attempt.css';

export function AttemptClock({ tracker, campaign }: PaneProps<AttemptTracker>) {
  const { attempt, seats } = tracker;
  const face = trackedClock(attempt);
  const target = nameIn(campaign.head.cast, seats[TARGET]);
  const facts = [
    attempt.trickDiscovered && 'A trick was discovered',
    isClockHidden(tracker, face) && 'Numbers hidden',
  ];
  return (
    <div class="attempt-clock">
      <button type="button" class="clock-button" aria-haspopup="dialog" onClick={() => openClock(tracker)}>
        <RoleClock {...face} name={target ? `${face.name} of ${target}` : face.name} />
      </button>
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </div>
  );
}

export function AttemptStanding({ tracker, campaign }: PaneProps<AttemptTracker>) {
  const { standing, lapse } = standingOf(tracker, campaign);
  return (
    <>
      <b data-role={endingOf(tracker, campaign)?.role}>{standing}</b> <span>{lapse?.words}</span>
    </>
  );
}
