import { readChances } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { read, readAll } from '@/lib/inputs/input.ts';
import { NEGOTIATION_CHANCES, PCS, POSITION, SIZES, WISH } from '@/lib/inputs/negotiation.ts';
import { bad, good, type Result } from '@/lib/result.ts';
import { idsOf } from '@/rules/values.ts';
import type { Party, Plan, Sizes } from './plan.ts';
import { sizesFor } from './sizes.ts';

export function readParty(query: URLSearchParams): Result<Party> {
  const [pcs, chances] = [read(query, PCS), readChances(query, NEGOTIATION_CHANCES)];
  if (pcs.ok && chances.ok) return good({ pcs: pcs.value, ...chances.value });
  return bad(...[pcs, chances].flatMap((reading) => (reading.ok ? [] : reading.problems)));
}

/** A link that gives any size has no need of its wish. */
export const hasWish = (query: URLSearchParams) =>
  Object.values(WISH).some(({ name }) => query.has(name)) &&
  !Object.values(SIZES).some(({ name }) => query.has(name));

/** `isNearest` says that no sizes fit the link's wish. */
export function readPlan(query: URLSearchParams): Result<Plan & { isNearest?: boolean }> {
  const party = readParty(query);
  if (!party.ok) return party;
  const setting = { party: party.value, houseRules: houseRulesIn(query) };
  if (hasWish(query)) {
    const wish = readAll(query, WISH);
    if (!wish.ok) return wish;
    const { sizes, fits } = sizesFor({ ...wish.value, hasRival: wish.value.rival === 'yes' }, setting);
    return good({ ...setting, sizes, isNearest: !fits });
  }
  const sizes = readAll(query, SIZES);
  return sizes.ok
    ? good({ ...setting, sizes: { ...sizes.value, rival: sizes.value.rival || undefined } })
    : sizes;
}

/** The most that each part of a position can be, while the scene is open. */
export const mostIn = ({ sizes: { patience, persuasion = 1, rival = 1 }, party }: Plan) => ({
  patience: patience - 1,
  persuasion: persuasion - 1,
  rival: rival - 1,
  acted: party.pcs,
});

function whyNoMore(key: keyof typeof POSITION, { sizes, party }: Plan) {
  if (key === 'acted') return `the Party has ${party.pcs}`;
  return sizes[key]
    ? `that clock’s size is ${sizes[key]}, and a full one has ended the scene`
    : 'there is no rival';
}

/** `plan`, from the position that the link gives. */
export function withPosition(plan: Plan, query: URLSearchParams): Result<Plan> {
  const reading = readAll(query, POSITION);
  if (!reading.ok) return reading;
  const from = reading.value;
  const problems = idsOf(from)
    .filter((key) => from[key] > mostIn(plan)[key])
    .map((key) => `${POSITION[key].label} can’t be ${from[key]}: ${whyNoMore(key, plan)}.`);
  return problems.length ? bad(...problems) : good({ ...plan, from });
}

/** Sizes as link parameters. */
export const sizesQuery = ({ patience, persuasion, rival = 0 }: Sizes) =>
  new URLSearchParams([
    [SIZES.patience.name, String(patience)],
    ...(persuasion ? [[SIZES.persuasion.name, String(persuasion)]] : []),
    [SIZES.rival.name, String(rival)],
  ]);
