import { inExactPercent } from '@/planner/chance.ts';
import { paceInWords } from '@/planner/pace.ts';
import { timeToFill, timeToLapse, waitLeft } from '@/rules/influence/index.ts';
import { chancesOf } from '@/scene/party.ts';
import { FromHere } from '../controls/FromHere.tsx';
import { RoleClock } from '@/ui/RoleClock.tsx';
import { nameIn } from '../cast/model/names.ts';
import type { PaneProps } from '../controls/screens.ts';
import { isPastItsLastDay } from './model/cues.ts';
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

function paceFromHere({ attempt, scene }: AttemptTracker, now: number) {
  const { approach, weight, lesserEvil, houseRules, clock } = attempt;
  const chances = chancesOf(scene.party);
  const time = timeToFill({ approach, weight, lesserEvil, houseRules, ticks: clock.filled }, chances);
  const pace = time.allowed && time.state.typical;
  if (!pace) return '';
  const left = paceInWords({ ...pace, minutes: pace.minutes + waitLeft(attempt, now) });
  return `Typically ${left} from here, at ${inExactPercent(chances.success)} success`;
}

export function AttemptStanding({ tracker, campaign }: PaneProps<AttemptTracker>) {
  const { standing, lapse } = standingOf(tracker, campaign);
  const [{ attempt, scene }, { now }] = [tracker, campaign.head];
  const ending = endingOf(tracker, campaign);
  const caveat =
    isPastItsLastDay(tracker, now) && 'The scene’s timeline has run out, so you may want to end it';
  // No estimate is shown if the ticks will lapse before the wait ends, as they can when the month is short.
  const canGoOn =
    !ending && attempt.lesserEvil && (timeToLapse(attempt, now) ?? Infinity) >= waitLeft(attempt, now);
  return (
    <>
      <b data-role={ending?.role}>{standing}</b> <span>{lapse?.words}</span>{' '}
      {canGoOn && (
        <FromHere
          given={[attempt, scene.party, now, caveat]}
          work={() => [paceFromHere(tracker, now), caveat].filter(Boolean).join('. ')}
        />
      )}
    </>
  );
}
