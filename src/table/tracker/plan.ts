// The party that a tracker was planned for, which its odds assume.
import * as v from 'valibot';
import { readChances } from '@/lib/inputs/chances.ts';
import { INFLUENCE_CHANCES } from '@/lib/inputs/influence.ts';
import { read } from '@/lib/inputs/input.ts';
import { NEGOTIATION_CHANCES, PCS } from '@/lib/inputs/negotiation.ts';
import { good, type Result } from '@/lib/result.ts';
import { EVEN_CHANCES, MOST_PCS } from '@/rules/negotiation/index.ts';
import { count, object } from '../fields.ts';

const share = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

export const trackerPlan = v.pipe(
  object({
    pcs: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MOST_PCS))),
    success: share,
    strong: share,
    weak: share,
    rivalSuccess: share,
    critical: share,
  }),
  v.check(({ strong = 0, weak = 0 }) => strong + weak <= 1, 'Strong and Weak add up to more than all Checks'),
);

export type TrackerPlan = v.InferOutput<typeof trackerPlan>;

/** A lower chance of success takes the criticals down with it. */
export function chancesOf({ plan: { pcs: _, ...given } = {} }: { plan?: TrackerPlan }) {
  const chances = { ...EVEN_CHANCES, critical: 0, ...given };
  return { ...chances, critical: Math.min(chances.critical, chances.success) };
}

/** As much of the party as a link from the book names. */
export function planInLink(query: URLSearchParams): Result<TrackerPlan> {
  const rates = Object.entries({ ...INFLUENCE_CHANCES, ...NEGOTIATION_CHANCES });
  const chances = readChances(query, Object.fromEntries(rates.filter(([, { name }]) => query.has(name))));
  if (!chances.ok || !query.has(PCS.name)) return chances;
  const pcs = read(query, PCS);
  return pcs.ok ? good({ ...chances.value, pcs: pcs.value }) : pcs;
}
