import { readRivals, RIVALS } from '@/lib/inputs/negotiation.ts';
import type { Clock } from '@/rules/clock.ts';
import { compareClocks } from '@/rules/negotiation/index.ts';
import { ClockFaces } from '../shared/ClockFaces.tsx';
import { Headline } from '@/ui/Headline.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { InputStepper } from '../shared/controls.tsx';
import { useQuery } from '../shared/query.ts';
import { ResultPanel, type Shown } from '../shared/ResultPanel.tsx';

function show({ party, rival }: { party: Clock; rival: Clock }): Shown {
  const { summary, because } = compareClocks([
    { name: 'the Party', clock: party },
    { name: 'the rival', clock: rival },
  ]);
  const faces = [
    { name: 'Party', clock: party },
    { name: 'Rival', clock: rival, against: true },
  ];
  const answer = (
    <>
      <Headline>{summary}</Headline>
      <ClockFaces clocks={faces} />
    </>
  );
  return { answer, because };
}

export const Rivals = () => (
  <Calculator
    label="Who leads?"
    controls={
      <div class="fields">
        {Object.values(RIVALS).map((input) => (
          <InputStepper input={input} />
        ))}
      </div>
    }
  >
    <ResultPanel
      rule="negotiation/comparing-clocks"
      inputs={RIVALS}
      reading={readRivals(useQuery())}
      tracker="new=rivals"
      show={show}
    />
  </Calculator>
);
