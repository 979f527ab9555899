import { allow, cite, refuse, type Answer, type Citation, type Outcome } from '../outcome.ts';
import { idsOf, oneOf } from '../values.ts';
import { wrongApproach } from './approaches.ts';
import { start, type Setup } from './attempt.ts';
import {
  ACTIONS,
  CHALLENGES,
  FIRST_ABILITY,
  RISKS,
  SECOND_ABILITIES,
  type Action,
  type Challenge,
  type Risk,
} from './tables.ts';

export interface RollSetup {
  action: Action;
  challenge: Challenge;
  risk: Risk;
  /** Left out or empty, each is the suggested one. */
  firstAbility?: string;
  secondAbility?: string;
}

export interface Roll {
  action: Action;
  segments: number;
  challenge: number;
  risk: number;
  abilities: [string, string];
}

export const suggestedAbilities = (action: Action) =>
  Object.keys(SECOND_ABILITIES[ACTIONS[action].abilities].examples);

/** What an action advances, and what it is rolled with. */
export function describeAction(action: Action): Citation[] {
  const { approach } = ACTIONS[oneOf('action', action, idsOf(ACTIONS))];
  return [
    cite(`It advances ${approach} clocks.`, 'influence/social-actions'),
    cite(`Examples of its second Ability: ${suggestedAbilities(action).join(', ')}.`, 'influence/abilities'),
  ];
}

export function challengeRating(row: Challenge): Answer<{ rating: number }> {
  const { rating } = CHALLENGES[oneOf('challenge', row, idsOf(CHALLENGES))];
  return {
    rating,
    because: [cite(`The Challenge is ${rating} (${row}).`, 'influence/challenge', 'other-ratings')],
  };
}

export function riskRating(row: Risk): Answer<{ rating: number }> {
  const { rating } = RISKS[oneOf('risk', row, idsOf(RISKS))];
  return {
    rating,
    because: [
      cite(`The Risk is ${rating} (${row}). Lower is more dangerous.`, 'influence/risk', 'other-ratings'),
    ],
  };
}

/** Everything that the GM reads out before a Social Action. */
export function setUpRoll(setup: Setup & RollSetup): Outcome<Roll> {
  const started = start(setup);
  if (!started.allowed) return started;
  const mismatch = wrongApproach(setup.approach, setup.action);
  if (mismatch) return refuse(mismatch);

  const challenge = challengeRating(setup.challenge);
  const risk = riskRating(setup.risk);
  const [suggested = ''] = suggestedAbilities(setup.action);
  return allow<Roll>(
    {
      action: setup.action,
      segments: started.state.clock.size,
      challenge: challenge.rating,
      risk: risk.rating,
      abilities: [setup.firstAbility || FIRST_ABILITY, setup.secondAbility || suggested],
    },
    ...started.because,
    ...challenge.because,
    ...risk.because,
    cite(
      `The first Ability is almost always ${FIRST_ABILITY}, and the second follows the action.`,
      'influence/abilities',
    ),
  );
}
