// The planner, from the middle of a scene. It gives odds, and leaves the choice to the player.
import { useMemo } from 'preact/hooks';
import { successRate } from '@/lib/inputs/chances.ts';
import { PCS, POSITION } from '@/lib/inputs/negotiation.ts';
import { good } from '@/lib/result.ts';
import { inPercent } from '@/planner/chance.ts';
import { sizesQuery, withPosition } from '@/planner/from-query.ts';
import { oddsOf, raceOf, type Plan } from '@/planner/plan.ts';
import { assumptionsOf } from '@/planner/words.ts';
import { nextCheck, odds, type Odds } from '@/rules/negotiation/index.ts';
import { idsOf } from '@/rules/values.ts';
import { cite } from '@/rules/outcome.ts';
import { Because } from '@/ui/Because.tsx';
import { Headline } from '@/ui/Headline.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { InputField, InputStepper } from '../shared/controls.tsx';
import { useQuery } from '../shared/query.ts';
import { ResultPanel, type Shown } from '../shared/ResultPanel.tsx';
import { planIn, ratesIn } from './plan-inputs.ts';
import { PositionClocks } from './PositionClocks.tsx';
import { SizeControls } from './SizeControls.tsx';
import './press-on.css';

const rule = 'negotiation/settling-early';

const FOR_THE_TERMS = [
  cite(
    'Settle now, and the terms should generally be worse than a full clock’s. What is filled may count.',
    rule,
  ),
  cite(
    'Run out, and the Target may name their own terms, typically unfavourable.',
    'negotiation/out-of-patience',
  ),
];

const NEXT_CHECK = {
  always: 'will be the last, whatever is rolled',
  perhaps: 'could be the last',
  'if-strong-or-weak': 'could be the last only if it is Strong or Weak',
  never: 'cannot be the last',
};

const ENDINGS = {
  win: 'Win outright',
  both: 'Tie with Patience',
  out: 'Run out',
  rival: 'The rival wins',
  rivalBoth: 'The rival ties',
} as const;

function Compared({ arguing, undermining }: { arguing: Odds; undermining: Odds }) {
  return (
    <table class="compared">
      <thead>
        <tr>
          <th scope="col">Your next Check</th> <th scope="col">Argues</th> <th scope="col">Undermines</th>
        </tr>
      </thead>
      <tbody>
        {idsOf(ENDINGS)
          .filter((key) => key === 'win' || arguing[key] || undermining[key])
          .map((key) => (
            <tr key={key}>
              <th scope="row">{ENDINGS[key]}</th> <td>{inPercent(arguing[key])}</td>{' '}
              <td>{inPercent(undermining[key])}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function show(plan: Plan): Shown {
  const [race, arguing] = [raceOf(plan), oddsOf(plan)];
  const undermining = race.rival ? odds({ ...race, nextAim: 'empty' }, plan.party) : null;
  const { by, ends } = nextCheck(race);
  return {
    answer: (
      <div class="odds press-on">
        <Headline>{inPercent(arguing.win)} to win outright, if you press on</Headline>
        <p>
          Patience runs out first {inPercent(arguing.out)} of the time.{' '}
          {arguing.both > 0 &&
            `Both clocks fill together ${inPercent(arguing.both)}, and then the GM chooses. `}
          <b>
            {by === 'rival' ? 'The rival’s' : 'Your'} next Check {NEXT_CHECK[ends]}.
          </b>
        </p>
        {undermining && <Compared arguing={arguing} undermining={undermining} />}
      </div>
    ),
    offer: (
      <div class="odds press-on">
        <Because citations={FOR_THE_TERMS} />
        <p class="hint">
          <b>This is the site’s advice, not a rule.</b> {assumptionsOf(plan)} It leaves out any Timer, and any
          Check by the Target.
        </p>
      </div>
    ),
    because: (undermining ?? arguing).because,
  };
}

export function PressOn() {
  const query = useQuery();
  const plan = planIn(query);
  const placed = plan.ok ? withPosition(plan.value, query) : plan;
  const reading = useMemo(() => (placed.ok ? good(show(placed.value)) : placed), [JSON.stringify(placed)]);
  const hasRival = plan.ok && !!plan.value.sizes.rival;
  const controls = (
    <>
      <SizeControls />
      <div class="fields">
        <InputStepper input={PCS} />
        <InputField input={successRate} inputMode="decimal" />
        {(hasRival || query.has(POSITION.acted.name)) && <InputStepper input={POSITION.acted} />}
      </div>
      {plan.ok && <PositionClocks sizes={plan.value.sizes} />}
    </>
  );
  return (
    <Calculator label="Press on, or settle?" controls={controls}>
      <ResultPanel
        rule={rule}
        inputs={{ PCS, ...POSITION, ...ratesIn(query) }}
        implied={plan.ok ? sizesQuery(plan.value.sizes) : undefined}
        reading={reading}
        tracker="new=position"
        show={(shown) => shown}
      />
    </Calculator>
  );
}
