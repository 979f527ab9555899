import type { Roll } from '@/lib/inputs/negotiation.ts';
import { fill, isFull } from '@/rules/clock.ts';
import * as rules from '@/rules/negotiation/index.ts';
import type { Outcome } from '@/rules/outcome.ts';
import { capitalise } from '@/rules/words.ts';
import { played } from '../tracker/move.ts';
import { seenCheck } from './for-players.ts';
import { aimId, checkInWords, everyoneIn, sidesIn, toWhom, type Roller } from './rollers.ts';
import { USUAL_CHECK, type SceneTracker } from './schema.ts';
import { withOffer } from './secret-offers.ts';
import { SETUP_MOVES, type SceneMove } from './setup-moves.ts';

type Picks = SceneTracker['picks'];

const play = (tracker: SceneTracker, label: string, outcome: Outcome<rules.Scene>) =>
  played(label, outcome, (scene) => ({ ...tracker, scene }));

const pick: SceneMove<Partial<Picks>> = (tracker, picks) => ({
  tracker: { ...tracker, picks: { ...tracker.picks, ...picks } },
});

function find(people: typeof sidesIn, scene: rules.Scene, { who, target }: Omit<Picks, 'aim'>) {
  return rules.indexOf(scene.targets, target) < 0
    ? undefined
    : people(scene, target).find(({ id }) => id === who);
}

export type CheckDetails = Picks & { roll: Roll; amounts: rules.Check['amounts'] };

/** Null if someone that it names has left the scene. */
export function outcomeOf(scene: rules.Scene, { roll, amounts, ...picks }: CheckDetails) {
  const roller = find(everyoneIn, scene, picks);
  const move = rules.purposesIn(scene).find((option) => aimId(scene, option) === picks.aim);
  if (!roller || !move) return null;
  const { success, performance } = roll;
  return rules.check(scene, { ...roller.actor, ...move, success, performance, amounts });
}

const check: SceneMove<CheckDetails> = (tracker, details) => {
  const outcome = outcomeOf(tracker.scene, details);
  const { who, aim, target, roll } = details;
  const keep = (scene: rules.Scene) => ({
    ...tracker,
    scene,
    picks: { ...tracker.picks, ...USUAL_CHECK },
    lastSeen: seenCheck(tracker, scene, { who, aim, target, result: roll.name }) ?? tracker.lastSeen,
  });
  return outcome && played(checkInWords(tracker.scene, details, roll.name), outcome, keep, 'roll');
};

const tickTimer: SceneMove = (tracker) => {
  const { scene } = tracker;
  if (!scene.timer || isFull(scene.timer)) return null;
  return play(tracker, 'The Timer ticks', rules.setClock(scene, { kind: 'timer' }, fill(scene.timer, 1)));
};

const withTerms = (what: string, terms = '') => (terms.trim() ? `${what}: “${terms.trim()}”` : what);

const isCounter = (scene: rules.Scene, { actor }: Roller) =>
  rules.propose(scene, { ...actor, counter: true }).allowed;

export const offerInWords = (scene: rules.Scene, side: Roller, target: string) =>
  `${side.name} ${isCounter(scene, side) ? 'counters' : 'offers'}${toWhom(scene, side.actor.by, target)}`;

/** The typed terms move into the offer, and the field empties. */
const offer: SceneMove<Omit<Picks, 'aim'>> = (tracker, details) => {
  const { scene, terms } = tracker;
  const side = find(sidesIn, scene, details);
  if (!side) return null;
  return played(
    withTerms(offerInWords(scene, side, details.target), terms),
    rules.propose(scene, { ...side.actor, terms, counter: isCounter(scene, side) }),
    (offered) => ({ ...withOffer(tracker, offered), terms: '' }),
  );
};

const answer: SceneMove<boolean> = (tracker, accepted) => {
  const label = accepted ? withTerms('Accepted', tracker.scene.offer?.terms) : 'The offer was turned down';
  return play(tracker, label, rules.answer(tracker.scene, accepted));
};

const breakTie: SceneMove<'persuasion' | 'patience'> = (tracker, first) =>
  play(tracker, `The GM chose ${capitalise(first)}`, rules.breakTie(tracker.scene, first));

export const wasFirst = (scene: rules.Scene, who: rules.Contender) =>
  `${capitalise(rules.contenderName(scene, who))} was first`;

const nameWinner: SceneMove<string | null> = (tracker, id) => {
  const { scene } = tracker;
  const found = rules.contendersIn(scene).find(({ who }) => rules.contenderId(scene, who) === id);
  return found ? play(tracker, wasFirst(scene, found.who), rules.nameWinner(scene, found.who)) : null;
};

const walkAway: SceneMove<'stopped-listening' | 'new-conflict'> = (tracker, way) =>
  play(tracker, rules.STATUS_WORDS[way], rules.walkAway(tracker.scene, way));

const nextRound: SceneMove = (tracker) =>
  play(
    { ...tracker, picks: { ...tracker.picks, ...USUAL_CHECK } },
    `Round ${tracker.scene.round + 1}`,
    rules.nextRound(tracker.scene),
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
