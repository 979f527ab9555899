import { sizing, type Route } from '@/rules/negotiation/index.ts';
import { count } from '@/rules/words.ts';
import { readAll } from '@/stores/inputs.ts';
import { SIZING } from '@/stores/negotiation-inputs.ts';
import { Calculator, Facts, Result, type Shown } from '../calculator/Calculator.tsx';
import { InputStepper } from '../calculator/controls.tsx';
import { Planning } from '../calculator/Planning.tsx';
import { useQuery } from '../calculator/use-query.ts';

const HEADLINES = {
  win: 'The Party can win',
  'both-filled': 'At best, both clocks fill together',
  'out-of-patience': 'The Party cannot win',
};

const routeInWords = ({ checks, strong }: Route) =>
  `${count(checks, 'Check')}, ${strong || 'none'} of them Strong`;

function show(sizes: { patience: number; persuasion: number }): Shown {
  const size = sizing(sizes);
  const facts: Record<string, string> =
    size.best === 'out-of-patience'
      ? { 'Even if every Check is Strong': `Persuasion stops at ${size.mostFilled} of ${sizes.persuasion}` }
      : {
          'Fewest Checks': routeInWords(size.fastest),
          'Must be Strong': `${size.fewestStrong.strong || 'None'}, over ${count(size.fewestStrong.checks, 'successful Check')}`,
        };
  const answer = (
    <>
      <p class="headline">{HEADLINES[size.best]}</p>
      <Facts facts={facts} />
    </>
  );
  return { answer, because: size.because };
}

export function Sizing() {
  return (
    <Calculator label="Can the Party win?">
      <div class="controls fields">
        <InputStepper input={SIZING.patience} />
        <InputStepper input={SIZING.persuasion} />
      </div>
      <Result
        rule="negotiation/patience-size"
        inputs={SIZING}
        reading={readAll(useQuery(), SIZING)}
        tracker="new=sizes"
        show={show}
      />
      <Planning>{({ NegotiationPlanner }) => <NegotiationPlanner />}</Planning>
    </Calculator>
  );
}
