import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { choice, valueOf } from '@/lib/inputs/input.ts';
import { good, type Result } from '@/lib/result.ts';
import { readParty } from '@/planner/from-query.ts';
import type { Plan, Sizes } from '@/planner/plan.ts';
import { betterSizes } from '@/planner/sizes.ts';

/** It is about one scene, so links do not carry it. */
export const FIT = choice('fit', 'Fitting the sizes', ['no', 'yes'], 'no');

/** A scene for the reader's party: with the sizes that it was written for, or with better ones once they have asked. */
export function scenePlanIn(query: URLSearchParams, written: Sizes): Result<Plan> {
  const party = readParty(query);
  if (!party.ok) return party;
  const plan = { party: party.value, sizes: written, houseRules: houseRulesIn(query) };
  return good({ ...plan, sizes: (valueOf(query, FIT) === 'yes' && betterSizes(plan)?.sizes) || written });
}
