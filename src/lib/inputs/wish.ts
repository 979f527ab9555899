// The inputs of the planner that works backwards.
import { idsOf } from '@/rules/values.ts';
import { choice } from './input.ts';
import { SIZING } from './negotiation.ts';
import { whole } from './numbers.ts';

/** The Party's chance of an outright win. */
export const DIFFICULTIES = { easy: 0.75, even: 0.5, hard: 0.25 };

export const WISH = {
  pcs: SIZING.pcs,
  rounds: whole('plan-rounds', 'Rounds', 1, 4, 2),
  rival: choice('plan-rival', 'A rival', ['no', 'yes'], 'no'),
  odds: choice('plan-odds', 'The fight', idsOf(DIFFICULTIES), 'even'),
};
