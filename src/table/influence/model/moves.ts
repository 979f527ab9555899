import * as rules from '@/rules/influence/index.ts';
import type { Outcome } from '@/rules/outcome.ts';
import { movedBy, type Move } from '../../tracker/move.ts';
import { withWritten } from '../../tracker/written.ts';
import { existingAttempt, ONE_CLOCK } from './same-demand.ts';
import { FIRST_WEIGHT, type AttemptEvent, type AttemptTracker } from './schema.ts';
import { castAfterPick, HELPER, INSTIGATOR, TARGET } from './seats.ts';
import { CLOCK } from './words.ts';

type AttemptMove<Details = undefined> = Move<AttemptTracker, Details>;

const movedByAttempt = (tracker: AttemptTracker, event: AttemptEvent, outcome: Outcome<rules.Attempt>) =>
  movedBy(event, outcome, (attempt) => ({ ...tracker, attempt }));

const edit = (tracker: AttemptTracker, what: string, outcome: Outcome<rules.Attempt>) =>
  movedByAttempt(tracker, { type: 'edit', what }, outcome);

/** Sway or threaten always works, so that becomes the next roll. */
function withHonestAction(tracker: AttemptTracker, attempt: rules.Attempt): AttemptTracker {
  const action = rules.STANDARD_ACTION[attempt.approach];
  const roll = action === tracker.roll.action ? tracker.roll : { ...tracker.roll, action, secondAbility: '' };
  return { ...tracker, attempt, roll };
}

/** A clock that comes into play while the players watch starts hidden. */
const withOtherClock = (tracker: AttemptTracker) => (attempt: rules.Attempt) => ({
  ...withHonestAction(tracker, attempt),
  hidden: tracker.shown || tracker.isAsideHidden ? [...tracker.hidden, CLOCK] : tracker.hidden,
});

interface Roll {
  action: rules.Action;
  outcome: rules.RollResult;
  override: boolean;
  /** The id of the PC who rolls, if it is not the Instigator. */
  pc?: string;
}

const roll: AttemptMove<Roll> = (tracker, { pc, ...rolled }, { head: { now }, trackers }) => {
  if (existingAttempt(tracker, trackers)) return { refused: ONE_CLOCK };
  const outcome = rules.act(tracker.attempt, { ...rolled, now });
  if (!outcome.allowed) return { refused: outcome.because };
  const { state: attempt, because } = outcome;
  const ticks = attempt.clock.filled - tracker.attempt.clock.filled;
  return {
    tracker: { ...tracker, attempt },
    event: {
      type: 'roll',
      by: pc ? HELPER : INSTIGATOR,
      to: TARGET,
      action: rolled.action,
      result: rolled.outcome,
      ticks,
      isAllowedByGm: rolled.override,
    },
    because,
    isRoll: true,
    people: pc ? { [HELPER]: pc } : {},
  };
};

const keepSeparate: AttemptMove = (tracker) => ({
  tracker: { ...tracker, isSeparate: true },
  event: { type: 'kept-apart' },
  because: [ONE_CLOCK],
});

const changeApproach: AttemptMove<rules.Approach> = (tracker, approach) => {
  const { attempt } = tracker;
  if (approach === attempt.approach) return null;
  const switched = rules.switchApproach(attempt, { weight: attempt.setAside?.weight ?? FIRST_WEIGHT });
  const event: AttemptEvent =
    rules.isUntouched(attempt) && !rules.resumable(attempt)
      ? { type: 'edit', what: `Chose ${approach}` }
      : { type: 'switch', approach };
  // Before any play, the scene itself is changing its approach, so its lines go along.
  const follows = event.type === 'edit' && tracker.written?.ticksFor;
  return movedBy(
    event,
    switched,
    withOtherClock(follows ? withWritten(tracker, { ticksFor: approach }) : tracker),
  );
};

const findLeverage: AttemptMove = (tracker) =>
  movedBy(
    { type: 'leverage-found' },
    rules.findLeverage(tracker.attempt, { weight: tracker.attempt.weight }),
    withOtherClock(tracker),
  );

const discoverTrick: AttemptMove = (tracker) =>
  movedBy({ type: 'trick-discovered' }, rules.discoverTrick(tracker.attempt), (state) =>
    withHonestAction(tracker, state),
  );

const loseLeverage: AttemptMove = (tracker) =>
  movedByAttempt(tracker, { type: 'leverage-lost' }, rules.loseLeverage(tracker.attempt));

const meetDemand: AttemptMove = (tracker) =>
  movedByAttempt(tracker, { type: 'demand-met' }, rules.meetDemand(tracker.attempt));

const reweigh: AttemptMove<rules.Weight> = (tracker, weight, { head }) =>
  weight === tracker.attempt.weight || !(weight in rules.weightsFor(tracker.attempt.approach))
    ? null
    : edit(tracker, 'Sized the clock', rules.reweigh(tracker.attempt, weight, head.now));

const weighThreat: AttemptMove<boolean> = (tracker, lesserEvil) =>
  lesserEvil === tracker.attempt.lesserEvil
    ? null
    : edit(tracker, 'Weighed the threat', rules.weighThreat(tracker.attempt, lesserEvil));

const setTicks: AttemptMove<number> = (tracker, ticks, { head }) => {
  const { attempt } = tracker;
  return edit(
    tracker,
    'Set the clock by hand',
    rules.setTicks(attempt, Math.min(ticks, attempt.clock.size), head.now),
  );
};

const setRoll: AttemptMove<Partial<AttemptTracker['roll']>> = (tracker, change, setting) => ({
  cast: change.challenge && castAfterPick(tracker, change.challenge, setting.head.cast),
  tracker: { ...tracker, roll: { ...tracker.roll, ...change } },
  label: 'Changed the roll’s set-up',
});

const setOutcome: AttemptMove<string> = (tracker, outcome) => ({
  tracker: { ...tracker, outcome },
  label: 'Edited the outcome',
});

export const MOVES = {
  roll,
  keepSeparate,
  changeApproach,
  findLeverage,
  discoverTrick,
  loseLeverage,
  meetDemand,
  reweigh,
  weighThreat,
  setTicks,
  setRoll,
  setOutcome,
};
