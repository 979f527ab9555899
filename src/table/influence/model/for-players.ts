// Builds what the players may see of an attempt. It never tells them the Social Action, or that there was a trick.
import { RESULTS, waitLeft, type Attempt } from '@/rules/influence/index.ts';
import { inSentence } from '@/rules/words.ts';
import { personWith } from '../../cast/model/people.ts';
import type { Kind } from '../../tracker/kind.ts';
import { faceOf, type PublicTracker } from '../../tracker/public-tracker.ts';
import { isSecret, isSecretPerson, visibilityOf, whoIsIn } from '../../tracker/hiding.ts';
import { publicCast } from '../../tracker/seats.ts';
import type { Setting } from '../../tracker/setting.ts';
import { existingAttempt } from './same-demand.ts';
import { TARGET, type AttemptTracker } from './schema.ts';
import { SEATS } from './seats.ts';
import { eventInWords, nextLapse, standingInWords, titleOf, trackedClock } from './words.ts';
import { nameIn } from '../../cast/model/names.ts';

const RULES = { open: 'cooldown', ended: 'leverage', complies: 'compliance', 'demand-met': 'compliance' };

const isEitherSecret = (tracker: AttemptTracker) => SEATS.some(({ id }) => isSecret(tracker, id));

/** The clock belongs to both people, so either one's secrecy hides it. */
const isClockHidden = (tracker: AttemptTracker) =>
  visibilityOf(tracker, whoIsIn(tracker, TARGET)) !== 'shown' || isEitherSecret(tracker);

const goalOf = ({ clock }: Attempt) =>
  clock.size
    ? 'Fill the clock with successful rolls, and the Target gives in.'
    : 'One successful roll, and the Target gives in.';

export function forPlayers(
  tracker: AttemptTracker,
  { head: { now, cast }, trackers }: Setting,
): PublicTracker {
  const { attempt } = tracker;
  // This house rule is left out, because next to a clock that has just emptied it would reveal that there was a trick.
  const { 'after-discovery': _, ...houseRules } = attempt.houseRules;
  const names = {
    game: tracker.kind,
    title: titleOf({ ...tracker, order: 0 }, publicCast(tracker, cast)),
    detail: isEitherSecret(tracker) ? '' : tracker.scene.stakes.trim(),
    targets: isEitherSecret(tracker)
      ? []
      : [nameIn(publicCast(tracker, cast), tracker.seats[TARGET]) || []].flat(),
    round: null,
    houseRules,
  };
  // A hidden clock gets no status. The wait would reveal the clock's size, and an ending would reveal that it is full.
  if (isClockHidden(tracker)) return { ...names, status: '', clocks: [], rules: ['influence/overview'] };

  const lapse = nextLapse({ ...attempt, setAside: null }, now);
  // If the threat is too weak or the demand already has a clock, the players are not told why they cannot roll.
  const isBarred = attempt.status === 'open' && (!attempt.lesserEvil || existingAttempt(tracker, trackers));
  return {
    ...names,
    status: [!isBarred && standingInWords(attempt, waitLeft(attempt, now)), lapse?.words]
      .filter(Boolean)
      .join('. '),
    ...(attempt.status === 'open' && { goal: goalOf(attempt) }),
    clocks: [faceOf(trackedClock(attempt))],
    rules: [`influence/${RULES[attempt.status]}`, ...(lapse ? ['influence/expiry'] : [])],
  };
}

type Entry = AttemptTracker['log'][number];

const wasResetByTrick = ({ event, why }: Entry) =>
  event.type === 'trick-discovered' && why.flat().includes('house:after-discovery');

export const entriesForPlayers: Kind<AttemptTracker>['entriesForPlayers'] = (tracker, start, cast) => {
  const isHidden = isClockHidden(tracker);
  // The players must not learn that a trick emptied the clock. Results from before that are withheld, because they
  // would not add up to the clock that the players see.
  const lastReset = tracker.log.findLastIndex(wasResetByTrick);
  return tracker.log.slice(start).map(({ event, people }, at) => {
    if (isEitherSecret(tracker) || Object.values(people).some((id) => isSecretPerson(tracker, id)))
      return null;
    if (event.type === 'roll') {
      const who =
        inSentence(personWith(cast, people[event.by] ?? tracker.seats[event.by])?.name ?? '') ||
        'The Instigator';
      return {
        what:
          isHidden || start + at < lastReset
            ? `${who} made a roll`
            : `${who}: ${RESULTS[event.result].name.toLowerCase()}`,
      };
    }
    // Each of these explains why an earlier roll is no longer on the clock.
    const startsAfresh = ['lapse', 'switch', 'leverage-found'].includes(event.type);
    return startsAfresh && !isHidden ? eventInWords(event, String) : null;
  });
};
