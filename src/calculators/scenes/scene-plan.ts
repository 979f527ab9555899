import { useMemo } from 'preact/hooks';
import { successRate } from '@/lib/inputs/chances.ts';
import { houseParameters, houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { choice, valueOf } from '@/lib/inputs/input.ts';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { bad, good, type Result } from '@/lib/result.ts';
import { readParty } from '@/planner/from-query.ts';
import type { Plan, Sizes } from '@/planner/plan.ts';
import { betterSizes } from '@/planner/sizes.ts';
import { plannableSizes } from '@/scene/outline.ts';
import type { WrittenScene } from '@/scene/schema.ts';
import { only } from '../shared/query.ts';

/** It is about one scene, so links do not carry it. */
export const FIT = choice('fit', 'Fitting the sizes', ['no', 'yes'], 'no');

export const ownRateOf = (scene: WrittenScene) => String(scene['success-rate'] ?? successRate.fallback);

/** The inputs that bear on a scene. Its own chance of success counts until the reader gives theirs. */
export function inputsFor(scene: WrittenScene, address: URLSearchParams) {
  const query = new URLSearchParams(only(address, [...PARTY_NAMES, ...houseParameters(), FIT.name]));
  if (!query.has(successRate.name)) query.set(successRate.name, ownRateOf(scene));
  return query;
}

/** A scene for the reader's party: with its own sizes, or with `fitted` ones once they have asked for better. */
export function planFor(scene: WrittenScene, query: URLSearchParams): { plan: Result<Plan>; fitted?: Sizes } {
  const [sizes, party] = [scene.game === 'negotiation' && plannableSizes(scene), readParty(query)];
  if (!sizes) return { plan: bad('The planner cannot work out the odds of a scene with these clocks.') };
  if (!party.ok) return { plan: party };
  const plan = { party: party.value, sizes, houseRules: houseRulesIn(query) };
  const fitted = valueOf(query, FIT) === 'yes' ? betterSizes(plan)?.sizes : undefined;
  return { plan: good({ ...plan, sizes: fitted ?? sizes }), fitted };
}

export const usePlan = (scene: WrittenScene, query: URLSearchParams) =>
  useMemo(() => planFor(scene, query), [scene, String(query)]);
