import * as rules from '@/rules/influence/index.ts';
import type { Outcome } from '@/rules/outcome.ts';
import { count } from '@/rules/words.ts';
import { USUAL_ATTEMPT } from '@/scene/scene.ts';
import { hiddenAtLeast, whoIsIn } from '../../tracker/hiding.ts';
import { movedBy, type Move } from '../../tracker/move.ts';
import { withScene } from '../../tracker/scene.ts';
import { isAsPrepared } from './scene.ts';
import { existingAttempt, ONE_CLOCK } from './same-demand.ts';
import { HELPER, INSTIGATOR, TARGET, type AttemptEvent, type AttemptTracker } from './schema.ts';
import { castAfterPick } from './seats.ts';

type AttemptMove<Details = undefined> = Move<AttemptTracker, Details>;

const movedByAttempt = (tracker: AttemptTracker, event: AttemptEvent, outcome: Outcome<rules.Attempt>) =>
  movedBy(event, outcome, (attempt) => ({ ...tracker, attempt }));

const edit = (tracker: AttemptTracker, what: string, outcome: Outcome<rules.Attempt>) =>
  movedByAttempt(tracker, { type: 'edit', what }, outcome);

/**
 * Picks the approach's standard action, sway or threaten, for the next roll, because a discovered trick never bars it.
 */
function withHonestAction(tracker: AttemptTracker, attempt: rules.Attempt): AttemptTracker {
  const action = rules.STANDARD_ACTION[attempt.approach];
  return {
    ...tracker,
    attempt,
    pickedRoll: action === tracker.pickedRoll?.action ? tracker.pickedRoll : { action, secondAbility: '' },
  };
}

/** A clock that comes into play while the players watch starts hidden. */
const withNewClockHidden = (tracker: AttemptTracker) =>
  tracker.shown ? hiddenAtLeast(tracker, whoIsIn(tracker, TARGET), 'numbers-hidden') : tracker;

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
    people: pc ? { [HELPER]: pc } : {},
  };
};

const keepSeparate: AttemptMove = (tracker) => ({
  tracker: { ...tracker, isSeparate: true },
  event: { type: 'kept-apart' },
  because: [ONE_CLOCK],
});

const switched = ({ attempt }: AttemptTracker) =>
  rules.switchApproach(attempt, { weight: attempt.setAside?.weight ?? USUAL_ATTEMPT.clock.weight });

/** Switches the approach during play. The scene keeps the approach that the GM prepared. */
const switchApproach: AttemptMove<rules.Approach> = (tracker, approach) =>
  approach === tracker.attempt.approach
    ? null
    : movedBy({ type: 'switch', approach }, switched(tracker), (attempt) =>
        withNewClockHidden(withHonestAction(tracker, attempt)),
      );

/** Changes the scene's approach, and play follows it. */
const prepareApproach: AttemptMove<rules.Approach> = (tracker, approach) => {
  const { scene, attempt } = tracker;
  if (approach === scene.clock.approach) return null;
  const roll = { ...scene.roll, action: rules.counterpart(scene.roll.action, approach) };
  const prepared = (state: rules.Attempt) =>
    withScene<AttemptTracker>(
      { ...tracker, attempt: state, pickedRoll: null },
      { clock: { approach, weight: state.weight }, roll },
    );
  const what = `Chose ${approach}`;
  if (approach === attempt.approach) return { tracker: prepared(attempt), label: what };
  const isInPlay = !rules.isUntouched(attempt) || rules.resumable(attempt);
  return movedBy(
    isInPlay ? { type: 'switch', approach } : { type: 'edit', what },
    switched(tracker),
    (state) => withNewClockHidden(prepared(state)),
  );
};

const findLeverage: AttemptMove = (tracker) =>
  movedBy(
    { type: 'leverage-found' },
    rules.findLeverage(tracker.attempt, { weight: tracker.attempt.weight }),
    (attempt) => withNewClockHidden(withHonestAction(tracker, attempt)),
  );

const discoverTrick: AttemptMove = (tracker) =>
  movedBy({ type: 'trick-discovered' }, rules.discoverTrick(tracker.attempt), (state) =>
    withHonestAction(tracker, state),
  );

const loseLeverage: AttemptMove = (tracker) =>
  movedByAttempt(tracker, { type: 'leverage-lost' }, rules.loseLeverage(tracker.attempt));

const meetDemand: AttemptMove = (tracker) =>
  movedByAttempt(tracker, { type: 'demand-met' }, rules.meetDemand(tracker.attempt));

/** Whether the clock in play is the one that the scene prepared, and not one that came of a switch or of new leverage. */
const isPreparedClock = (tracker: AttemptTracker) =>
  isAsPrepared(tracker) &&
  !(
    tracker.attempt.approach === 'coercion' &&
    tracker.log.some(({ event }) => event.type === 'leverage-found')
  );

const withWeight = (tracker: AttemptTracker, weight: rules.Weight) =>
  withScene(tracker, { clock: { ...tracker.scene.clock, weight } });

/** Sizes the clock in play. */
const reweigh: AttemptMove<rules.Weight> = (tracker, weight, { head }) =>
  weight === tracker.attempt.weight || !(weight in rules.weightsFor(tracker.attempt.approach))
    ? null
    : edit(
        isPreparedClock(tracker) ? withWeight(tracker, weight) : tracker,
        `Sized the clock as ${weight}`,
        rules.reweigh(tracker.attempt, weight, head.now),
      );

/** Sizes the scene's clock, and the one in play too if it is for the same approach. */
const prepareWeight: AttemptMove<rules.Weight> = (tracker, weight, setting) => {
  if (!(weight in rules.weightsFor(tracker.scene.clock.approach))) return null;
  const prepared = withWeight(tracker, weight);
  return (
    (isAsPrepared(tracker) && reweigh(prepared, weight, setting)) || {
      tracker: prepared,
      label: 'Sized the scene’s clock',
    }
  );
};

const weighThreat: AttemptMove<boolean> = (tracker, lesserEvil) =>
  lesserEvil === tracker.attempt.lesserEvil
    ? null
    : edit(
        tracker,
        `Ruled that giving in ${lesserEvil ? 'is' : 'is not'} the lesser evil`,
        rules.weighThreat(tracker.attempt, lesserEvil),
      );

const setTicks: AttemptMove<number> = (tracker, ticks, { head }) => {
  const { attempt } = tracker;
  return edit(
    tracker,
    `Set the clock to ${count(Math.min(ticks, attempt.clock.size), 'tick')}`,
    rules.setTicks(attempt, Math.min(ticks, attempt.clock.size), head.now),
  );
};

/** Changes the prepared roll. Picking a Social Action of the other approach changes the scene's approach too. */
const prepareRoll: AttemptMove<Partial<AttemptTracker['scene']['roll']>> = (tracker, change, setting) => {
  const roll = { ...tracker.scene.roll, ...change };
  const switching = prepareApproach(tracker, rules.ACTIONS[roll.action].approach, setting);
  if (switching)
    return 'refused' in switching
      ? switching
      : { ...switching, tracker: withScene(switching.tracker, { roll }) };
  return {
    cast: change.challenge && castAfterPick(tracker, change.challenge, setting.head.cast),
    tracker: withScene(change.action && isAsPrepared(tracker) ? { ...tracker, pickedRoll: null } : tracker, {
      roll,
    }),
    label: 'Changed the roll’s set-up',
  };
};

const pickRoll: AttemptMove<{ action: rules.Action; secondAbility?: string }> = (
  tracker,
  { action, secondAbility = '' },
) => ({
  tracker: { ...tracker, pickedRoll: { action, secondAbility } },
  label: 'Changed the next roll',
});

export const MOVES = {
  roll,
  keepSeparate,
  switchApproach,
  prepareApproach,
  findLeverage,
  discoverTrick,
  loseLeverage,
  meetDemand,
  reweigh,
  weighThreat,
  setTicks,
  prepareWeight,
  prepareRoll,
  pickRoll,
};
