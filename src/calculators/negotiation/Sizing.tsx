import { useMemo } from 'preact/hooks';
import { formatChance } from '@/lib/format-chance.ts';
import { readChances } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { queryFor } from '@/lib/inputs/input.ts';
import { NEGOTIATION_CHANCES, readRace, SIZING } from '@/lib/inputs/negotiation.ts';
import { good } from '@/lib/result.ts';
import {
  odds,
  sizing,
  type Chances,
  type Race,
  type Route,
  type Sizing as Best,
} from '@/rules/negotiation/index.ts';
import { cite } from '@/rules/outcome.ts';
import { count } from '@/rules/words.ts';
import { Calculator } from '../shared/Calculator.tsx';
import { InputStepper } from '../shared/controls.tsx';
import { Planning } from '../shared/Planning.tsx';
import { useQuery } from '../shared/query.ts';
import { Facts } from '../shared/Reasons.tsx';
import { ResultPanel, type Shown } from '../shared/ResultPanel.tsx';
import { Verdict } from './Verdict.tsx';

const rule = 'negotiation/patience-size';

const routeInWords = ({ checks, strong }: Route) =>
  `${count(checks, 'successful Check')}, ${strong || 'none'} Strong`;

/** What it takes to win, which the odds alone do not show. */
function citeBest(size: Best, persuasion: number) {
  if (size.best === 'out-of-patience') {
    const says = `The Party cannot fill it in time: all Strong successes reach ${size.mostFilled} of ${persuasion} as Patience runs out.`;
    return cite(says, 'negotiation/filling-persuasion');
  }
  if (size.best === 'both-filled') return cite('At best, both clocks fill together.', 'negotiation/goal');
  return cite(`A win takes ${routeInWords(size.fewestStrong)}.`, 'negotiation/filling-persuasion');
}

function show(sizes: Race, chances: Chances): Shown {
  // The best route counts on having all of Patience, which a rival spends too.
  const size = sizes.rival ? null : sizing(sizes);
  const found = odds(sizes, chances);
  const { both, out } = found;
  const because = size ? [citeBest(size, sizes.persuasion), ...size.because] : found.because.toReversed();
  const facts = {
    'Both clocks fill together': formatChance(both),
    'Patience runs out': formatChance(out),
    ...(size && 'fastest' in size && { 'The fastest fill': routeInWords(size.fastest) }),
  };
  return {
    answer: <Verdict odds={found} race={sizes} chances={chances} />,
    because,
    details: <Facts facts={facts} />,
  };
}

export function Sizing() {
  const query = useQuery();
  // The odds follow the planner's rates. Only a link that has some needs them, since they open the planner.
  const hasRates = Object.values(NEGOTIATION_CHANCES).some(({ name }) => query.has(name));
  const inputs = { ...SIZING, ...(hasRates && NEGOTIATION_CHANCES) };
  const houseRules = houseRulesIn(query);
  // Large clocks take a thousand Checks to work out, so other calculators must not set that off.
  const reading = useMemo(() => {
    const sizes = readRace(query);
    const chances = readChances(query, NEGOTIATION_CHANCES);
    if (!sizes.ok) return sizes;
    return chances.ok ? good(show(sizes.value, chances.value)) : chances;
  }, [queryFor(query, inputs), JSON.stringify(houseRules)]);
  return (
    <Calculator
      label="What are the Party’s odds?"
      controls={
        <div class="fields">
          {Object.values(SIZING).map((input) => (
            <InputStepper input={input} />
          ))}
        </div>
      }
    >
      <ResultPanel
        rule={rule}
        inputs={inputs}
        reading={reading}
        tracker="new=sizes"
        show={(shown) => shown}
      />
      <Planning rule={rule} load={() => import('./Planner.tsx')}>
        {({ Planner }) => <Planner />}
      </Planning>
    </Calculator>
  );
}
