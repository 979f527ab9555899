import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import { successRate } from '@/lib/inputs/chances.ts';
import { PCS } from '@/lib/inputs/negotiation.ts';
import { good } from '@/lib/result.ts';
import { inPercent } from '@/planner/chance.ts';
import { sizesQuery } from '@/planner/from-query.ts';
import { oddsOf, type Plan } from '@/planner/plan.ts';
import { betterSizes } from '@/planner/sizes.ts';
import { OfferedSizes, Verdict } from '@/planner/Verdict.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { InputField, InputStepper } from '../shared/controls.tsx';
import { Planning } from '../shared/Planning.tsx';
import { useQuery } from '../shared/query.ts';
import { Facts } from '../shared/Reasons.tsx';
import { ResultPanel, type Shown } from '../shared/ResultPanel.tsx';
import { planIn, ratesIn, setSizes } from './plan-inputs.ts';
import { SizeControls } from './SizeControls.tsx';

const rule = 'negotiation/patience-size';

function show(plan: Plan & { isNearest?: boolean }): Shown {
  const odds = oddsOf(plan);
  const better = !plan.isNearest && betterSizes(plan, odds);
  const facts = {
    'Both clocks fill together': inPercent(odds.both),
    ...(plan.sizes.rival && { 'The rival ties with Patience': inPercent(odds.rivalBoth) }),
    'Patience runs out': inPercent(odds.out),
  };
  return {
    answer: (
      <Verdict
        plan={plan}
        odds={odds}
        aside={plan.isNearest ? 'No sizes give quite what you asked. These come nearest.' : ''}
      />
    ),
    offer: better && <OfferedSizes {...better} onTake={setSizes} />,
    because: odds.because.toReversed(),
    details: <Facts facts={facts} />,
  };
}

const loadTable = () => import('./OddsTable.tsx');

/** The guide asks for a `wish` at once. Beside the rule, that waits under the fold. */
export function Planner({ wish }: { wish?: ComponentChild }) {
  const query = useQuery();
  const plan = planIn(query);
  const reading = useMemo(() => (plan.ok ? good(show(plan.value)) : plan), [plan]);
  // Preact skips an element that it has drawn before, so each control draws again only for its own input.
  const controls = useMemo(
    () => (
      <>
        <div class="fields">
          <InputStepper input={PCS} />
          <InputField input={successRate} inputMode="decimal" />
        </div>
        {wish}
        <SizeControls />
      </>
    ),
    [wish],
  );
  return (
    <Calculator label={wish ? 'What sizes suit my party?' : 'What are the Party’s odds?'} controls={controls}>
      <ResultPanel
        rule={rule}
        inputs={{ PCS, ...ratesIn(query) }}
        implied={plan.ok ? sizesQuery(plan.value.sizes) : undefined}
        reading={reading}
        tracker="new=sizes"
        show={(shown) => shown}
      />
      <Planning
        rule={rule}
        label={
          wish ? 'Plan with more chances, and see more odds' : 'Plan with a kind of scene, or more chances'
        }
        load={loadTable}
      >
        {({ OddsTable }) => <OddsTable asksWish={!wish} />}
      </Planning>
    </Calculator>
  );
}
