// Picks that change more than one input, so that the calculators below follow.
import { ACTIONS, counterpart, type Action, type Approach } from '@/rules/influence/index.ts';
import { action, approach, weightInput } from './influence-inputs.ts';
import { valueOf } from './inputs.ts';
import { $query, setInput, setInputs } from './query.ts';

export function pickApproach(chosen: Approach) {
  const earlier = $query.get().has(action.name) && valueOf($query.get(), action);
  setInput(approach, chosen);
  if (earlier) setInput(action, counterpart(earlier, chosen));
}

export function pickRow(chosen: Approach, row: string) {
  pickApproach(chosen);
  setInput(weightInput(chosen), row);
}

export const pickAction = (chosen: Action) =>
  setInputs([approach, ACTIONS[chosen].approach], [action, chosen]);
