import type { Roll } from '@/lib/inputs/negotiation.ts';
import { fill, isFull } from '@/rules/clock.ts';
import * as rules from '@/rules/negotiation/index.ts';
import { movedByRules, type NegotiationMove } from './rules-move.ts';
import { addressee, aimId, everyoneIn, sidesIn, sidesOf, type Roller } from './rollers.ts';
import { USUAL_CHECK, type NegotiationTracker } from './schema.ts';
import { SETUP_MOVES } from './setup-moves.ts';
import { movedBetween } from './words.ts';

type Picks = NegotiationTracker['picks'];

const pick: NegotiationMove<Partial<Picks>> = (tracker, picks) => ({
  tracker: { ...tracker, picks: { ...tracker.picks, ...picks } },
});

function find(people: typeof sidesIn, negotiation: rules.Negotiation, { who, target }: Omit<Picks, 'aim'>) {
  return rules.indexOf(negotiation.targets, target) < 0
    ? undefined
    : people(negotiation, target).find(({ id }) => id === who);
}

export type CheckDetails = Picks & { roll: Roll; amounts: rules.Check['amounts'] };

/** Null if someone that it names has left the scene. */
export function checkOf(
  negotiation: rules.Negotiation,
  { roll, amounts, ...picks }: CheckDetails,
): rules.Check | null {
  const roller = find(everyoneIn, negotiation, picks);
  const move = rules.purposesIn(negotiation).find((option) => aimId(negotiation, option) === picks.aim);
  if (!roller || !move) return null;
  const { success, performance } = roll;
  return { ...roller.actor, ...move, success, performance, amounts };
}

const check: NegotiationMove<CheckDetails> = (tracker, details) => {
  const { negotiation } = tracker;
  const { who: by, target, roll } = details;
  const made = checkOf(negotiation, details);
  if (!made) return null;
  const { aim = 'fill', against } = made;
  const outcome = rules.check(negotiation, made);
  return movedByRules(
    { ...tracker, picks: { ...tracker.picks, ...USUAL_CHECK } },
    {
      type: 'check',
      by,
      side: made.by,
      to: addressee(negotiation, by, target),
      aim,
      against: against === undefined ? null : rules.contenderId(negotiation, against),
      result: roll.id,
      moved: outcome.allowed ? movedBetween(negotiation, outcome.state) : [],
    },
    (marked) => rules.check(marked, made),
  );
};

const tickTimer: NegotiationMove = (tracker) => {
  const { timer } = tracker.negotiation;
  if (!timer || isFull(timer)) return null;
  return movedByRules(tracker, { type: 'timer' }, (negotiation) =>
    rules.setClock(negotiation, { kind: 'timer' }, fill(timer, 1)),
  );
};

/** An offer counters one that stands, or that has just been turned down. */
export const isCounter = ({ negotiation, log }: NegotiationTracker, { actor }: Roller) =>
  (!!rules.pendingOffer(negotiation) ||
    log.findLast(({ event }) => event.type !== 'told')?.event.type === 'answer') &&
  rules.propose(negotiation, { ...actor, counter: true }).allowed;

/** With no `terms`, the typed ones move into the offer, and the field empties. */
const offer: NegotiationMove<Omit<Picks, 'aim'> & { terms?: string }> = (tracker, details) => {
  const side = find(sidesIn, tracker.negotiation, details);
  if (!side) return null;
  const { who: by, target, terms = tracker.terms } = details;
  const counter = isCounter(tracker, side);
  const isLast = rules.status(tracker.negotiation) === 'out-of-patience';
  return movedByRules(
    details.terms === undefined ? { ...tracker, terms: '' } : tracker,
    {
      type: 'offer',
      by,
      to: addressee(tracker.negotiation, by, target),
      terms,
      isCounter: counter,
      ...(isLast && { isLast }),
    },
    (negotiation) => rules.propose(negotiation, { ...side.actor, terms, counter }),
  );
};

const answer: NegotiationMove<boolean> = (tracker, isAccepted) => {
  const { offer: made } = tracker.negotiation;
  if (!made) return null;
  const event = {
    type: 'answer',
    ...sidesOf(tracker.negotiation, made),
    terms: made.terms,
    isAccepted,
  } as const;
  return movedByRules(tracker, event, (negotiation) => rules.answer(negotiation, isAccepted));
};

const breakTie: NegotiationMove<'persuasion' | 'patience'> = (tracker, first) =>
  movedByRules(tracker, { type: 'tie', first }, (negotiation) => rules.breakTie(negotiation, first));

const nameWinner: NegotiationMove<string> = (tracker, id) => {
  const found = rules
    .contendersIn(tracker.negotiation)
    .find(({ who }) => rules.contenderId(tracker.negotiation, who) === id);
  return found
    ? movedByRules(tracker, { type: 'winner', who: id }, (negotiation) =>
        rules.nameWinner(negotiation, found.who),
      )
    : null;
};

const walkAway: NegotiationMove<'stopped-listening' | 'new-conflict'> = (tracker, way) =>
  movedByRules(tracker, { type: 'walk-away', way }, (negotiation) => rules.walkAway(negotiation, way));

const nextRound: NegotiationMove = (tracker) =>
  movedByRules(
    { ...tracker, picks: { ...tracker.picks, ...USUAL_CHECK } },
    { type: 'round', round: tracker.negotiation.round + 1 },
    rules.nextRound,
  );

export const MOVES = {
  ...SETUP_MOVES,
  pick,
  check,
  tickTimer,
  offer,
  answer,
  breakTie,
  nameWinner,
  walkAway,
  nextRound,
};
