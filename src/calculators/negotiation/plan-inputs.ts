// The address holds either sizes or a wish that fills them in, never both.
import { $inputs } from '@/house-rules/in-force.ts';
import { houseParameters } from '@/lib/inputs/house-rules.ts';
import { textOf, type Input } from '@/lib/inputs/input.ts';
import { NEGOTIATION_CHANCES, SIZES, WISH } from '@/lib/inputs/negotiation.ts';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { hasWish, readPlan, sizesQuery } from '@/planner/from-query.ts';
import type { Sizes } from '@/planner/plan.ts';
import { only, setInputs, withInputs, type InputChange } from '../shared/query.ts';

const [sizeInputs, wishInputs] = [Object.values(SIZES), Object.values(WISH)];
const NAMES = [
  ...PARTY_NAMES,
  ...houseParameters(),
  ...[...sizeInputs, ...wishInputs].map(({ name }) => name),
];

let last: { key: string; plan: ReturnType<typeof readPlan> } | undefined;

/** A wish tries hundreds of sizes, and every control asks, so the last plan is kept. */
export function planIn(query: URLSearchParams) {
  const key = JSON.stringify(only(query, NAMES));
  if (last?.key !== key) last = { key, plan: readPlan(query) };
  return last.plan;
}

/** A link spells out only the rates that were given, since any rate unfolds the table of odds. */
export const ratesIn = (query: URLSearchParams) =>
  Object.fromEntries(Object.entries(NEGOTIATION_CHANCES).filter(([, { name }]) => query.has(name)));

const without = (inputs: Input<unknown>[]) => inputs.map((input): InputChange => [input, null]);

const asChanges = (sizes: Sizes) => [
  ...without(wishInputs),
  ...sizeInputs.map((input): InputChange => [input, sizesQuery(sizes).get(input.name)]),
];

export const setSizes = (sizes: Sizes) => setInputs(asChanges(sizes));

/** What turns a wish into the sizes that it has filled in. */
export function fixingSizes(query: URLSearchParams) {
  const plan = hasWish(query) && planIn(query);
  return plan && plan.ok ? asChanges(plan.value.sizes) : without(wishInputs);
}

/** The query with its sizes spelled out. */
export const withSizes = (query: URLSearchParams) =>
  hasWish(query) ? withInputs(query, fixingSizes(query)) : query;

export function setWish(input: Input<unknown>, text: string) {
  const query = $inputs.get();
  const plan = planIn(query);
  const hasRival = plan.ok && !!plan.value.sizes.rival;
  setInputs([
    ...without(sizeInputs),
    ...wishInputs.map((each): InputChange => [each, textOf(query, each)]),
    [WISH.rival, hasRival ? 'yes' : 'no'],
    [input, text],
  ]);
}
