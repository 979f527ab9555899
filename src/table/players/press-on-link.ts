import { houseQuery } from '@/lib/inputs/house-rules.ts';
import { PCS, POSITION } from '@/lib/inputs/negotiation.ts';
import { rowAnchor, ruleHref } from '@/lib/links.ts';
import { sizesQuery } from '@/planner/from-query.ts';
import { isFull } from '@/rules/clock.ts';
import { MOST_PCS, USUAL_PCS } from '@/rules/negotiation/index.ts';
import type { Face, PublicTracker } from '../tracker/public-tracker.ts';

const RULE = 'negotiation/settling-early';

/**
 * The address of "Press on, or settle?" at the numbers that the players can see, or null if those do not fit its model.
 * It reads only the public tracker, so neither the link nor its absence can tell them anything more.
 */
export function pressOnLink({ game, goal, clocks, round, turnsTaken = 0, houseRules }: PublicTracker) {
  const clocksAs = (role: Face['role']) => clocks.flatMap((face) => (face.role === role ? face.clock : []));
  const [[patience, otherPatience], [persuasion], [rival, otherRival]] = [
    clocksAs('patience'),
    clocksAs('persuasion'),
    clocksAs('rival'),
  ];
  const pcs = round?.pcs ?? [];
  if (game !== 'negotiation' || !goal || !patience || !persuasion) return null;
  if (otherPatience || otherRival || pcs.length > MOST_PCS || clocks.some(({ clock }) => isFull(clock)))
    return null;
  const query = sizesQuery({ patience: patience.size, persuasion: persuasion.size, rival: rival?.size });
  for (const [input, value] of [
    [PCS, pcs.length],
    [POSITION.patience, patience.filled],
    [POSITION.persuasion, persuasion.filled],
    [POSITION.rival, rival?.filled],
    [POSITION.acted, rival && Math.min(turnsTaken, pcs.length || USUAL_PCS)],
  ] as const)
    if (value) query.set(input.name, String(value));
  return `${ruleHref(RULE)}?${new URLSearchParams([...query, ...houseQuery(houseRules)])}#${rowAnchor(RULE, 'result')}`;
}
