import { cite, type Citation } from '../outcome.ts';
import { idsOf, oneOf } from '../values.ts';
import { capitalise } from '../words.ts';
import { ACTIONS, type Action, type Approach } from './tables.ts';

export const otherApproach = (approach: Approach): Approach =>
  approach === 'persuasion' ? 'coercion' : 'persuasion';

export const actionsFor = (approach: Approach) =>
  idsOf(ACTIONS).filter((action) => ACTIONS[action].approach === approach);

/** The other approach's match for an action: threaten for sway, bluff for deceive. */
export const counterpart = (action: Action, approach: Approach) =>
  actionsFor(approach).find((other) => ACTIONS[other].trick === ACTIONS[action].trick) ?? action;

export function wrongApproach(approach: Approach, action: Action): Citation | null {
  const advances = ACTIONS[oneOf('action', action, idsOf(ACTIONS))].approach;
  if (advances === approach) return null;
  return cite(
    `${capitalise(action)} advances ${advances} clocks, and this is a ${approach} clock.`,
    'influence/social-actions',
    'switching-approach',
  );
}
