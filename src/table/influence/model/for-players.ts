// The real attempt, less what is hidden. Its Social Action and its trick are never read here.
import { RESULTS, waitLeft } from '@/rules/influence/index.ts';
import { inSentence } from '@/rules/words.ts';
import { personWith } from '../../cast/model/people.ts';
import type { Kind } from '../../tracker/kind.ts';
import { faceOf, type PublicTracker } from '../../tracker/public-tracker.ts';
import { isSecret, visibilityOf, whoIsIn } from '../../tracker/hiding.ts';
import { publicCast } from '../../tracker/seats.ts';
import type { Setting } from '../../tracker/setting.ts';
import { existingAttempt } from './same-demand.ts';
import { PLAIN_EVENTS, TARGET, type AttemptTracker } from './schema.ts';
import { SEATS } from './seats.ts';
import { nextLapse, standingInWords, titleOf, trackedClock } from './words.ts';
import { nameIn } from '../../cast/model/names.ts';

const RULES = { open: 'cooldown', ended: 'leverage', complies: 'compliance', 'demand-met': 'compliance' };

const isEitherSecret = (tracker: AttemptTracker) => SEATS.some(({ id }) => isSecret(tracker, id));

/** The clock belongs to both people, so either one's secrecy hides it. */
const isClockHidden = (tracker: AttemptTracker) =>
  visibilityOf(tracker, whoIsIn(tracker, TARGET)) !== 'shown' || isEitherSecret(tracker);

export function forPlayers(
  tracker: AttemptTracker,
  { head: { now, cast }, trackers }: Setting,
): PublicTracker {
  const { attempt } = tracker;
  // Beside a clock that has just emptied, this rule would tell of a trick.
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

const emptiesClock = ({ attempt }: AttemptTracker, { event, why }: AttemptTracker['log'][number]) =>
  event.type === 'lapse'
    ? attempt.approach === 'persuasion'
    : event.type === 'trick-discovered' && why.flat().includes('house:after-discovery');

export const entryForPlayers: Kind<AttemptTracker>['entryForPlayers'] = (tracker, entry, cast) => {
  const { event, people } = entry;
  const isLapse =
    event.type === 'lapse' && !isClockHidden(tracker) && tracker.attempt.approach === 'persuasion';
  if (!(event.type === 'roll' || isLapse) || isEitherSecret(tracker)) return null;
  const isRecast = SEATS.some(({ id }) => id in people && people[id] !== tracker.seats[id]);
  // A roll on an earlier clock says nothing of this one.
  const isOnEarlierClock = tracker.log
    .slice(tracker.log.lastIndexOf(entry) + 1)
    .some(
      (later) =>
        ['switch', 'leverage-found'].includes(later.event.type) ||
        (!isClockHidden(tracker) && emptiesClock(tracker, later)),
    );
  if (isRecast || isOnEarlierClock) return null;
  if (event.type !== 'roll') return { what: PLAIN_EVENTS.lapse };
  const who =
    inSentence(personWith(cast, people[event.by] ?? tracker.seats[event.by])?.name ?? '') || 'The Instigator';
  return {
    what: isClockHidden(tracker)
      ? `${who} made a roll`
      : `${who}: ${RESULTS[event.result].name.toLowerCase()}`,
  };
};
