import type { RuleId } from '@/rules/ids.ts';
import {
  ACTIONS,
  APPROACHES,
  CHALLENGES,
  DEMANDS,
  RISKS,
  segmentsFor,
  STANDARD_ACTION,
  THREATS,
  type Approach,
  type Setup,
  type Weight,
} from '@/rules/influence/index.ts';
import { idsOf } from '@/rules/values.ts';
import { toId } from '../parse-query.ts';
import { bad, good } from '../result.ts';
import { heldTo, percent, successRate } from './chances.ts';
import { houseInput } from './house-rules.ts';
import { choice, quoted, valueOf, type ChoiceInput, type Input, type Inputs } from './input.ts';
import { amount, plainDigits } from './numbers.ts';

const MAX_ABILITY_LENGTH = 60;

export const demand = choice('demand', 'The demand', idsOf(DEMANDS), 'inconvenient');
export const threat = choice('threat', 'The threat', idsOf(THREATS), 'inconvenient');

/** A link that names only an action, or only a threat, still says which approach it means. */
function impliedApproach(query: URLSearchParams): Approach {
  const named = idsOf(ACTIONS).find((id) => id === toId(query.get('action') ?? ''));
  if (named) return ACTIONS[named].approach;
  return query.has(threat.name) && !query.has(demand.name) ? 'coercion' : 'persuasion';
}

export const approach = choice('approach', 'The approach', APPROACHES, impliedApproach);
export const action = choice(
  'action',
  'The action',
  idsOf(ACTIONS),
  (query) => STANDARD_ACTION[valueOf(query, approach) ?? 'persuasion'],
);
export const challenge = choice('challenge', 'Challenge', idsOf(CHALLENGES), 'average');
export const risk = choice('risk', 'Risk', idsOf(RISKS), 'risky');
export const lesserEvil = choice('lesser-evil', 'The lesser-evil answer', ['yes', 'no'], 'yes');

const ability = (name: string, label: string): Input<string> => ({
  name,
  label,
  fallback: '',
  parse: (text) =>
    text.length > MAX_ABILITY_LENGTH
      ? bad(`${label} is longer than ${MAX_ABILITY_LENGTH} characters.`)
      : good(text),
});

export const ROLL = {
  action,
  challenge,
  risk,
  firstAbility: ability('first-ability', 'First Ability'),
  secondAbility: ability('second-ability', 'Second Ability'),
};

export const DURATION = {
  days: amount('days', 'Days', 99_999),
  hours: amount('hours', 'Hours', 99_999),
  minutes: amount('minutes', 'Minutes', 99_999),
};

export const monthDays = houseInput('length-of-a-month');

export const weightInput = (chosen: Approach): ChoiceInput<Weight> =>
  chosen === 'persuasion' ? demand : threat;

const isLesserEvil: Input<boolean> = {
  ...lesserEvil,
  parse(text, query) {
    const answer = lesserEvil.parse(text, query);
    return answer.ok ? good(answer.value === 'yes') : answer;
  },
};

export const approachIn = (query: URLSearchParams) => valueOf(query, approach) ?? 'persuasion';

/** A size picked under Cooldown, whichever the approach. It reads as that approach's row of that size. */
export const segments: Input<Weight> = {
  name: 'segments',
  label: 'The number of segments',
  fallback: '',
  parse(text, query) {
    const chosen = approachIn(query);
    const { options } = weightInput(chosen);
    const sizes = options.map((weight) => String(segmentsFor(chosen, weight)));
    const weight = options[sizes.indexOf(plainDigits(text))];
    return weight
      ? good(weight)
      : bad(`${segments.label} can’t be ${quoted(text)}. Pick one of: ${sizes.join(', ')}.`);
  },
};

/** The inputs that size one approach's clock. The other approach's play no part. */
export const rowInputs = (chosen: Approach): Inputs<Pick<Setup, 'weight' | 'lesserEvil'>> => ({
  weight: weightInput(chosen),
  ...(chosen === 'coercion' && { lesserEvil: isLesserEvil }),
});

/** The inputs behind whichever clock is picked. */
export const clockInputs = (query: URLSearchParams) => ({ approach, ...rowInputs(approachIn(query)) });

/** Cooldown follows that clock, unless it has been given a size of its own. */
export const waitingClockInputs = (query: URLSearchParams) => ({
  ...clockInputs(query),
  ...(query.has(segments.name) && { weight: segments }),
});

export const INFLUENCE_CHANCES = {
  success: successRate,
  critical: heldTo(
    percent('critical-rate', 'Critical %', ''),
    successRate,
    (own, all) =>
      own > all && `Critical ${own / 10}% is more than Success ${all / 10}%, which includes the criticals.`,
  ),
};

/** The planner checks it against the clock that is picked. */
export const ticksSoFar = amount('now-ticks', 'Ticks so far', DEMANDS['life-altering'].segments - 1);

/** For each rule whose table is a calculator, the inputs by which a link can pick a row. */
export const ROW_INPUTS: Partial<Record<RuleId, Input<unknown>[]>> = {
  'influence/persuasion-clock': [demand],
  'influence/coercion-clock': [threat],
  'influence/social-actions': [action],
  'influence/challenge': [challenge],
  'influence/risk': [risk],
  'influence/cooldown': [segments, demand, threat],
};
