// The party that a scene was planned for, which its odds assume. Files and links have the same names for its parts.
import * as v from 'valibot';
import { WHOLE } from '@/lib/inputs/chances.ts';
import { INFLUENCE_CHANCES } from '@/lib/inputs/influence.ts';
import { read } from '@/lib/inputs/input.ts';
import { NEGOTIATION_CHANCES, PCS } from '@/lib/inputs/negotiation.ts';
import { bad, good, type Result } from '@/lib/result.ts';
import type { Game } from '@/rules/house-rules.ts';
import { EVEN_CHANCES, MOST_PCS } from '@/rules/negotiation/index.ts';
import { idsOf } from '@/rules/values.ts';

const share = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

export const party = v.pipe(
  v.strictObject({
    pcs: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_PCS))),
    success: share,
    strong: share,
    weak: share,
    rivalSuccess: share,
    critical: share,
  }),
  v.check(({ strong = 0, weak = 0 }) => strong + weak <= 1, 'Strong and Weak add up to more than all Checks'),
);

export type SceneParty = v.InferOutput<typeof party>;
export type PartyKey = keyof SceneParty;

export const PARTY_INPUTS = { pcs: PCS, ...NEGOTIATION_CHANCES, ...INFLUENCE_CHANCES };

/** The parts that a game's odds use. */
export const PARTY_KEYS: Record<Game, PartyKey[]> = {
  negotiation: ['pcs', ...idsOf(NEGOTIATION_CHANCES)],
  influence: idsOf(INFLUENCE_CHANCES),
};

export const chancesOf = ({ pcs: _, ...given }: SceneParty) => ({ ...EVEN_CHANCES, critical: 0, ...given });

/** The parts that are given, as link parameters. */
export const partyQuery = (given: SceneParty) =>
  new URLSearchParams(
    idsOf(PARTY_INPUTS).flatMap((key) => {
      const value = given[key];
      if (value === undefined) return [];
      return [[PARTY_INPUTS[key].name, String(key === 'pcs' ? value : Math.round(value * WHOLE) / 10)]];
    }),
  );

/** The parts that `query` names. Each problem comes with the name of its parameter. */
export function partyIn(query: URLSearchParams): Result<SceneParty, { name: string; says: string }> {
  const given: SceneParty = {};
  for (const key of idsOf(PARTY_INPUTS)) {
    const input = PARTY_INPUTS[key];
    if (!query.has(input.name)) continue;
    const reading = read(query, input);
    if (!reading.ok) return bad({ name: input.name, says: reading.problems.join(' ') });
    given[key] = key === 'pcs' ? reading.value : reading.value / WHOLE;
  }
  return good(given);
}

/** `query`, with the party's own value for each part that it does not name. */
export const overParty = (given: SceneParty, query: Iterable<[string, string]>) =>
  new URLSearchParams([...new Map([...partyQuery(given), ...query])]);
