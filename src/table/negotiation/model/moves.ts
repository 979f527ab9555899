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

function find(people: typeof sidesIn, scene: rules.Negotiation, { who, target }: Omit<Picks, 'aim'>) {
  return rules.indexOf(scene.targets, target) < 0
    ? undefined
    : people(scene, target).find(({ id }) => id === who);
}

export type CheckDetails = Picks & { roll: Roll; amounts: rules.Check['amounts'] };

/** Null if someone that it names has left the scene. */
export function outcomeOf(scene: rules.Negotiation, { roll, amounts, ...picks }: CheckDetails) {
  const roller = find(everyoneIn, scene, picks);
  const move = rules.purposesIn(scene).find((option) => aimId(scene, option) === picks.aim);
  if (!roller || !move) return null;
  const { success, performance } = roll;
  return rules.check(scene, { ...roller.actor, ...move, success, performance, amounts });
}

const check: NegotiationMove<CheckDetails> = (tracker, details) => {
  const { scene } = tracker;
  const { who: by, target, roll } = details;
  const outcome = outcomeOf(scene, details);
  if (!outcome) return null;
  const [aim, against = null] = details.aim.split(':') as [rules.Aim, string?];
  const moved = outcome.allowed ? movedBetween(scene, outcome.state) : {};
  const event = {
    type: 'check',
    by,
    to: addressee(scene, by, target),
    aim,
    against,
    result: roll.id,
    moved,
  } as const;
  const checked = movedByRules(
    { ...tracker, picks: { ...tracker.picks, ...USUAL_CHECK } },
    event,
    (marked) => outcomeOf(marked, details) ?? outcome,
  );
  return checked && 'event' in checked ? { ...checked, isRoll: true } : checked;
};

const tickTimer: NegotiationMove = (tracker) => {
  const { timer } = tracker.scene;
  if (!timer || isFull(timer)) return null;
  return movedByRules(tracker, { type: 'timer' }, (scene) =>
    rules.setClock(scene, { kind: 'timer' }, fill(timer, 1)),
  );
};

/** An offer counters one that stands, or that has just been turned down. */
export const isCounter = ({ scene, log }: NegotiationTracker, { actor }: Roller) =>
  (!!rules.pendingOffer(scene) ||
    log.findLast(({ event }) => event.type !== 'told')?.event.type === 'answer') &&
  rules.propose(scene, { ...actor, counter: true }).allowed;

/** With no `terms`, the typed ones move into the offer, and the field empties. */
const offer: NegotiationMove<Omit<Picks, 'aim'> & { terms?: string }> = (tracker, details) => {
  const side = find(sidesIn, tracker.scene, details);
  if (!side) return null;
  const { who: by, target, terms = tracker.terms } = details;
  const counter = isCounter(tracker, side);
  const isLast = rules.status(tracker.scene) === 'out-of-patience';
  return movedByRules(
    details.terms === undefined ? { ...tracker, terms: '' } : tracker,
    {
      type: 'offer',
      by,
      to: addressee(tracker.scene, by, target),
      terms,
      isCounter: counter,
      ...(isLast && { isLast }),
    },
    (scene) => rules.propose(scene, { ...side.actor, terms, counter }),
  );
};

const answer: NegotiationMove<boolean> = (tracker, isAccepted) => {
  const { offer: made } = tracker.scene;
  if (!made) return null;
  const event = { type: 'answer', ...sidesOf(tracker.scene, made), terms: made.terms, isAccepted } as const;
  return movedByRules(tracker, event, (scene) => rules.answer(scene, isAccepted));
};

const breakTie: NegotiationMove<'persuasion' | 'patience'> = (tracker, first) =>
  movedByRules(tracker, { type: 'tie', first }, (scene) => rules.breakTie(scene, first));

const nameWinner: NegotiationMove<string> = (tracker, id) => {
  const found = rules
    .contendersIn(tracker.scene)
    .find(({ who }) => rules.contenderId(tracker.scene, who) === id);
  return found
    ? movedByRules(tracker, { type: 'winner', who: id }, (scene) => rules.nameWinner(scene, found.who))
    : null;
};

const walkAway: NegotiationMove<'stopped-listening' | 'new-conflict'> = (tracker, way) =>
  movedByRules(tracker, { type: 'walk-away', way }, (scene) => rules.walkAway(scene, way));

const nextRound: NegotiationMove = (tracker) =>
  movedByRules(
    { ...tracker, picks: { ...tracker.picks, ...USUAL_CHECK } },
    { type: 'round', round: tracker.scene.round + 1 },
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
