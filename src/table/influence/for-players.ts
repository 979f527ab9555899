// The real attempt, less what is hidden. Its Social Action and its trick are never read here.
import { RESULTS, waitLeft } from '@/rules/influence/index.ts';
import { inSentence } from '@/rules/words.ts';
import { personWith } from '../cast/people.ts';
import type { Kind } from '../tracker/kind.ts';
import { faceOf, type PublicTracker } from '../tracker/public-tracker.ts';
import { isSecret, publicCast } from '../tracker/seats.ts';
import type { Setting } from '../tracker/setting.ts';
import { existingAttempt } from './same-demand.ts';
import type { AttemptTracker } from './schema.ts';
import { SEATS } from './seats.ts';
import { CLOCK, nextLapse, standingInWords, titleOf, trackedClock } from './words.ts';

const RULES = { open: 'cooldown', ended: 'leverage', complies: 'compliance', 'demand-met': 'compliance' };

const hasSecretPerson = (tracker: AttemptTracker) => SEATS.some(({ id }) => isSecret(tracker, id));

/** The clock belongs to both people, so either one's secrecy hides it. */
const isClockHidden = (tracker: AttemptTracker) => tracker.hidden.includes(CLOCK) || hasSecretPerson(tracker);

export function forPlayers(
  tracker: AttemptTracker,
  { head: { now, cast }, trackers }: Setting,
): PublicTracker {
  const { attempt } = tracker;
  const names = {
    game: tracker.kind,
    title: titleOf({ ...tracker, order: 0 }, publicCast(tracker, cast)),
    detail: hasSecretPerson(tracker) ? '' : tracker.outcome.trim(),
    lastRoll: '',
    round: null,
    houseRules: attempt.houseRules,
  };
  // The wait would give away the size of a hidden clock, and its ending that it is full.
  if (isClockHidden(tracker)) return { ...names, status: '', clocks: [], rules: ['influence/overview'] };

  const lapse = nextLapse({ ...attempt, setAside: null }, now);
  // Why the GM allows no roll is the GM's own business.
  const isBarred = attempt.status === 'open' && (!attempt.lesserEvil || existingAttempt(tracker, trackers));
  return {
    ...names,
    status: [!isBarred && standingInWords(attempt, waitLeft(attempt, now)), lapse?.words]
      .filter(Boolean)
      .join('. '),
    clocks: [faceOf(trackedClock(attempt))],
    rules: [`influence/${RULES[attempt.status]}`, ...(lapse ? ['influence/expiry'] : [])],
  };
}

export const entryForPlayers: Kind<AttemptTracker>['entryForPlayers'] = (tracker, entry, cast) => {
  const { event, people } = entry;
  if (event.type !== 'roll' || hasSecretPerson(tracker)) return null;
  const isRecast = SEATS.some(({ id }) => id in people && people[id] !== tracker.seats[id]);
  // A roll on an earlier clock says nothing of this one.
  const isOnEarlierClock = tracker.log
    .slice(tracker.log.lastIndexOf(entry))
    .some(({ event: later }) => ['switch', 'leverage-found'].includes(later.type));
  if (isRecast || isOnEarlierClock) return null;
  const who =
    inSentence(personWith(cast, people[event.by] ?? tracker.seats[event.by])?.name ?? '') || 'The Instigator';
  return {
    what: isClockHidden(tracker)
      ? `${who} made a roll`
      : `${who}: ${RESULTS[event.result].name.toLowerCase()}`,
  };
};
