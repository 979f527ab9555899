import * as rules from '@/rules/influence/index.ts';
import type { Outcome } from '@/rules/outcome.ts';
import { played, type Move } from '../tracker/move.ts';
import { withTyped, type Typed } from '../typing.ts';
import { existingAttempt, ONE_CLOCK } from './same-demand.ts';
import { FIRST_WEIGHT, type AttemptTracker } from './schema.ts';
import { castAfterPick, INSTIGATOR, rollerName } from './seats.ts';
import { rollInWords } from './words.ts';

type AttemptMove<Details = undefined> = Move<AttemptTracker, Details>;

const play = (tracker: AttemptTracker, label: string, outcome: Outcome<rules.Attempt>) =>
  played(label, outcome, (attempt) => ({ ...tracker, attempt }));

/** Sway or threaten always works, so that becomes the next roll. */
function withHonestAction(tracker: AttemptTracker, attempt: rules.Attempt): AttemptTracker {
  const action = rules.STANDARD_ACTION[attempt.approach];
  const roll = action === tracker.roll.action ? tracker.roll : { ...tracker.roll, action, secondAbility: '' };
  // A new clock has had no roll.
  const isNew = rules.isUntouched(attempt) && tracker.lastSeen?.approach === attempt.approach;
  return { ...tracker, attempt, roll, lastSeen: isNew ? null : tracker.lastSeen };
}

/** A clock that comes into play starts hidden if the players are watching, or if the last one was. */
function withOtherClock(tracker: AttemptTracker, attempt: rules.Attempt): AttemptTracker {
  const { shown, hidden, attempt: before } = tracker;
  // The players may be looking at the very clock that comes back.
  const isKnown = hidden.includes(before.approach) && before.setAside && before.setAside.status !== 'ended';
  const startsHidden = !isKnown && (shown || hidden.includes(before.approach));
  return {
    ...withHonestAction(tracker, attempt),
    hidden: startsHidden ? [...hidden, attempt.approach] : hidden,
  };
}

const edit = (tracker: AttemptTracker, label: string, outcome: Outcome<rules.Attempt>) =>
  played(label, outcome, (attempt) => ({ ...tracker, attempt }), 'edit');

interface Roll {
  action: rules.Action;
  outcome: rules.RollResult;
  override: boolean;
  /** The id of the PC who rolls, if it is not the Instigator. */
  pc?: string;
}

const roll: AttemptMove<Roll> = (tracker, { pc, ...move }, { head: { now, cast }, trackers }) => {
  if (existingAttempt(tracker, trackers)) return { refused: ONE_CLOCK };
  const { approach } = tracker.attempt;
  const by = pc ?? INSTIGATOR;
  const rolled = {
    ...tracker,
    roles: pc ? { ...tracker.roles, [pc]: pc } : tracker.roles,
    lastSeen: tracker.hidden.includes(approach) ? tracker.lastSeen : { by, approach, result: move.outcome },
  };
  const what = rollInWords(
    rollerName(rolled, by, cast),
    `${move.action}, ${rules.RESULTS[move.outcome].name}`,
  );
  return played(
    move.override ? `${what}, allowed by the GM` : what,
    rules.act(tracker.attempt, { ...move, now }),
    (attempt) => ({ ...rolled, attempt }),
    'roll',
  );
};

const keepSeparate: AttemptMove = (tracker) => ({
  tracker: { ...tracker, isSeparate: true },
  label: 'A second clock, allowed by the GM',
  because: [ONE_CLOCK],
});

const changeApproach: AttemptMove<rules.Approach> = (tracker, approach) => {
  const { attempt } = tracker;
  if (approach === attempt.approach) return null;
  const switched = rules.switchApproach(attempt, { weight: attempt.setAside?.weight ?? FIRST_WEIGHT });
  const keep = (state: rules.Attempt) => withOtherClock(tracker, state);
  return rules.isUntouched(attempt)
    ? played(`Chose ${approach}`, switched, keep, 'edit')
    : played(`Switched to ${approach}`, switched, keep);
};

const findLeverage: AttemptMove = (tracker) => {
  const { attempt, shown, hidden } = tracker;
  // If the ended clock was on view, the one that was set aside must not take its place.
  const startsHidden = shown && !hidden.includes(attempt.approach);
  return played('New leverage', rules.findLeverage(attempt, { weight: attempt.weight }), (state) => ({
    ...withHonestAction(tracker, state),
    hidden: startsHidden ? [...rules.APPROACHES] : hidden,
  }));
};

const discoverTrick: AttemptMove = (tracker) =>
  played('Trick discovered', rules.discoverTrick(tracker.attempt), (state) =>
    withHonestAction(tracker, state),
  );

const loseLeverage: AttemptMove = (tracker) =>
  play(tracker, 'Leverage lost', rules.loseLeverage(tracker.attempt));

const meetDemand: AttemptMove = (tracker) => play(tracker, 'Demand met', rules.meetDemand(tracker.attempt));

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
  cast: change.challenge && castAfterPick(tracker, change.challenge, setting),
  tracker: { ...tracker, roll: { ...tracker.roll, ...change } },
  label: 'Changed the roll’s set-up',
});

const typeAbility: AttemptMove<{ field: 'firstAbility' | 'secondAbility'; typed: Typed }> = (
  tracker,
  { field, typed },
  setting,
) => setRoll(tracker, { [field]: withTyped(tracker.roll[field], typed) }, setting);

const typeOutcome: AttemptMove<Typed> = (tracker, typed) => ({
  tracker: { ...tracker, outcome: withTyped(tracker.outcome, typed) },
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
  typeAbility,
  typeOutcome,
};
