import { readChances } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { INFLUENCE_CHANCES } from '@/lib/inputs/influence.ts';
import { inExactPercent } from '@/planner/chance.ts';
import { paceInWords } from '@/planner/pace.ts';
import { oddsOf } from '@/planner/plan.ts';
import { inBrief, lengthOf } from '@/planner/words.ts';
import { timeToFill } from '@/rules/influence/index.ts';
import { capitalise, count } from '@/rules/words.ts';
import { clocksIn, type WrittenScene } from '@/scene/scene.ts';
import { plannableSizes } from '@/scene/sizes.ts';
import { Pie } from '@/ui/Clock.tsx';
import { useQuery } from '../shared/query.ts';
import { inputsFor, planFor } from './scene-plan.ts';
import '@/ui/role-clock.css';
import './at-a-glance.css';

function oddsInBrief(scene: WrittenScene, query: URLSearchParams) {
  if (scene.game === 'influence') {
    const chances = readChances(query, INFLUENCE_CHANCES);
    const time = chances.ok && timeToFill({ ...scene.clock, houseRules: houseRulesIn(query) }, chances.value);
    if (!chances.ok || !time || !time.allowed) return '';
    const { typical } = time.state;
    return `${typical ? `Typically ${paceInWords(typical)}` : 'It never fills'}, at ${inExactPercent(chances.value.success)} success.`;
  }
  const written = plannableSizes(scene);
  const plan = written.ok ? planFor(written.value, query).plan : written;
  if (!plan.ok) return '';
  const { sizes, party } = plan.value;
  const odds = oddsOf(plan.value);
  return `${inBrief(sizes, odds)}. ${capitalise(lengthOf(odds))}, for ${count(party.pcs, 'PC')} at ${inExactPercent(party.success)} success.`;
}

/** A scene's clocks, length and odds, for a list of scenes. */
export const AtAGlance = ({ scene }: { scene: WrittenScene }) => (
  <small class="at-a-glance">
    {clocksIn(scene).map(({ name, size, role }) => (
      <span data-role={role}>
        <Pie clock={{ size, filled: 0 }} /> {name} {size || 'with no segments'}{' '}
      </span>
    ))}
    <span class="brief">{oddsInBrief(scene, inputsFor(scene, useQuery()))}</span>
  </small>
);
