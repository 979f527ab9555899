import { readChances, successRate } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { INFLUENCE_CHANCES } from '@/lib/inputs/influence.ts';
import { PCS } from '@/lib/inputs/negotiation.ts';
import type { Sizes } from '@/planner/plan.ts';
import * as planner from '@/planner/SceneOdds.tsx';
import { sizesInWords } from '@/planner/words.ts';
import type { Setup } from '@/rules/influence/index.ts';
import { InputField, InputStepper } from '../shared/controls.tsx';
import { setInput, useQuery } from '../shared/query.ts';
import { FIT, scenePlanIn } from './scene-plan.ts';

export function NegotiationOdds({ sizes }: { sizes: Sizes }) {
  const plan = scenePlanIn(useQuery(), sizes);
  const isFitted = plan.ok && plan.value.sizes !== sizes;
  return (
    <planner.NegotiationOdds
      plan={plan}
      aside={isFitted ? `Fitted to ${sizesInWords(plan.value.sizes)}.` : ''}
      onSizes={() => setInput(FIT, 'yes')}
    >
      <InputStepper input={PCS} />
      <InputField input={successRate} inputMode="decimal" />
    </planner.NegotiationOdds>
  );
}

export function InfluenceOdds({ approach, weight }: Pick<Setup, 'approach' | 'weight'>) {
  const query = useQuery();
  return (
    <planner.InfluenceOdds
      setup={{ approach, weight, houseRules: houseRulesIn(query) }}
      chances={readChances(query, INFLUENCE_CHANCES)}
    >
      <InputField input={successRate} inputMode="decimal" />
    </planner.InfluenceOdds>
  );
}
