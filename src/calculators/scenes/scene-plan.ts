import { houseParameters, houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { choice, valueOf } from '@/lib/inputs/input.ts';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { good, type Result } from '@/lib/result.ts';
import { readParty } from '@/planner/from-query.ts';
import type { Plan, Sizes } from '@/planner/plan.ts';
import { betterSizes } from '@/planner/sizes.ts';
import { overParty } from '@/scene/party.ts';
import type { WrittenScene } from '@/scene/scene.ts';
import { only } from '../shared/query.ts';

/** It is about one scene, so links do not carry it. */
export const FIT = choice('fit', 'Fitting the sizes', ['no', 'yes'], 'no');

/** The inputs that bear on a scene. The party that it was planned for counts until the reader gives theirs. */
export const inputsFor = (scene: WrittenScene, address: URLSearchParams) =>
  overParty(scene.party, only(address, [...PARTY_NAMES, ...houseParameters(), FIT.name]));

/** A scene's sizes for the reader's party: its own, or `fitted` ones once they have asked for better. */
export function planFor(sizes: Sizes, query: URLSearchParams): { plan: Result<Plan>; fitted?: Sizes } {
  const party = readParty(query);
  if (!party.ok) return { plan: party };
  const plan = { party: party.value, sizes, houseRules: houseRulesIn(query) };
  const fitted = valueOf(query, FIT) === 'yes' ? betterSizes(plan)?.sizes : undefined;
  return { plan: good({ ...plan, sizes: fitted ?? sizes }), fitted };
}
