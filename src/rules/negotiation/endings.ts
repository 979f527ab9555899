import { isFull } from '../clock.ts';
import { citeUnder } from '../house-rules.ts';
import { allow, cite, refuse, type Allowed, type Citation, type Outcome } from '../outcome.ts';
import { oneOf, wholeNumber } from '../values.ts';
import { capitalise } from '../words.ts';
import { clockAt, patienceOf } from './clocks.ts';
import {
  contenderName,
  nameOf,
  needsWinnerNamed,
  SIDES,
  status,
  winnerOf,
  type Actor,
  type Scene,
} from './scene.ts';

const citeOutOfPatience = (says: string) => cite(says, 'negotiation/out-of-patience', 'after-patience');

export const citeWhoWasFirst = () =>
  cite(
    'More than one Persuasion Clock is full. Whoever filled theirs first has won.',
    'negotiation/fully-persuaded',
    'tied-clocks',
  );

/** Why the scene is no longer open, if it isn't. */
export function ending(scene: Scene): Citation | null {
  switch (status(scene)) {
    case 'open':
      return null;
    case 'agreed':
      return cite('Everyone agreed to a Resolution, so the Negotiation is over.', 'negotiation/resolution');
    case 'both-filled':
      if (needsWinnerNamed(scene)) return citeWhoWasFirst();
      return cite(
        'Patience and Persuasion filled together. The GM decides which counts.',
        'negotiation/goal',
        'both-clocks-fill',
      );
    case 'persuaded':
    case 'rival-persuaded':
      return cite(
        `${capitalise(contenderName(scene, winnerOf(scene) ?? 'party'))} filled their Persuasion Clock, which resolves the Negotiation.`,
        'negotiation/fully-persuaded',
      );
    case 'out-of-patience':
      return citeOutOfPatience(
        'Patience is full. The Target may make an offer of their own, stop listening or, in extreme cases, start another Conflict.',
      );
    case 'stopped-listening':
      return citeOutOfPatience('The Target has stopped listening.');
    case 'new-conflict':
      return citeOutOfPatience('The Target has started another Conflict.');
  }
}

/** Allows a change, and adds the ending if the change brought one about. */
export function conclude(before: Scene, after: Scene, ...because: Citation[]): Allowed<Scene> {
  const end = status(after) === status(before) ? null : ending(after);
  return allow<Scene>({ ...after, beforeResize: null }, ...because, ...(end ? [end] : []));
}

/** What stops this actor from making a Check or an offer, if anything does. */
export function obstacle(scene: Scene, actor: Actor, move: 'check' | 'offer'): Citation | null {
  const { by, target = 0, rival = 0 } = actor;
  oneOf('by', by, SIDES);
  wholeNumber('target', target, 0, scene.targets.length - 1);
  wholeNumber('rival', rival, 0);

  const current = status(scene);
  if (current !== 'open' && current !== 'out-of-patience') return ending(scene);
  if (by === 'rival' && !scene.rivals[rival])
    return cite('This Negotiation has no such rival.', 'negotiation/rival-clock');
  if (by === 'target' && move === 'offer') return null;

  const patience = clockAt(scene, patienceOf(scene, actor));
  if (!patience || !isFull(patience)) return null;
  // A Target who is done with the Party can still push back while anyone else has their ear.
  const rivalGoesOn = scene.rivals.some((other) => other.patience && !isFull(other.patience));
  if (by === 'target' && (current === 'open' || rivalGoesOn)) return null;
  return citeOutOfPatience(
    `${capitalise(nameOf(scene, { by: 'target', target }))} is out of Patience. Only their own offer can still make a deal.`,
  );
}

export const filledFirst = (scene: Scene, first: 'persuasion' | 'patience'): Scene => ({
  ...scene,
  tied: false,
  winner: first === 'persuasion' ? scene.winner : null,
});

/** A house rule can say which of two clocks that one Check filled came first. */
export function withTieSettled(scene: Scene): Allowed<Scene> {
  const first = scene.houseRules['both-clocks-fill'] ?? 'ask';
  if (!scene.tied || first === 'ask') return allow(scene);
  const says = `Both clocks filled, and ${capitalise(first)} counts first.`;
  return allow(
    filledFirst(scene, first),
    citeUnder(scene.houseRules, says, 'negotiation/goal', 'both-clocks-fill'),
  );
}

/** What a Target who is out of Patience does, other than make an offer. */
export function walkAway(scene: Scene, conclusion: 'stopped-listening' | 'new-conflict'): Outcome<Scene> {
  oneOf('conclusion', conclusion, ['stopped-listening', 'new-conflict']);
  // Any one Target can start a fight, but the talking stops only when they all have.
  const oneIsOut = status(scene) === 'open' && scene.targets.some((target) => isFull(target.patience));
  if (status(scene) === 'out-of-patience' || (oneIsOut && conclusion === 'new-conflict'))
    return conclude(scene, { ...scene, conclusion });
  return refuse(ending(scene) ?? citeOutOfPatience('A Target is still listening.'));
}
