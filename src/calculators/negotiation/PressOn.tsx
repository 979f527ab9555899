// The planner, from the middle of a scene. It gives odds, and leaves the choice to the player.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { successRate } from '@/lib/inputs/chances.ts';
import { PCS, POSITION } from '@/lib/inputs/negotiation.ts';
import { good } from '@/lib/result.ts';
import { inPercent } from '@/planner/chance.ts';
import { mostIn, sizesQuery, withPosition } from '@/planner/from-query.ts';
import { oddsOf, raceOf, type Plan, type Sizes } from '@/planner/plan.ts';
import { assumptionsOf, ratesInWords } from '@/planner/words.ts';
import { nextCheck, odds, type Odds } from '@/rules/negotiation/index.ts';
import { idsOf } from '@/rules/values.ts';
import { cite } from '@/rules/outcome.ts';
import { capitalise } from '@/rules/words.ts';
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

const IF_THEY_SETTLE = cite('Settling should generally get worse terms.', rule);
const IF_THEY_RUN_OUT = cite('Run out, and they may name terms.', 'negotiation/out-of-patience');

const NEXT_CHECK = {
  always: 'will be the last, whatever is rolled',
  perhaps: 'could be the last',
  'if-strong-or-weak': 'could be the last only if Strong or Weak',
  never: 'cannot be the last',
};

const ENDINGS = {
  win: 'Win outright',
  both: 'Fill both clocks',
  out: 'Run out',
  rival: 'The rival wins',
  rivalBoth: 'The rival fills both',
} as const;

function Compared({ arguing, undermining }: { arguing: Odds; undermining: Odds }) {
  return (
    <table class="compared">
      <caption>Each later Check argues. The rival makes one a Round.</caption>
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

const otherEndingsOf = ({ rival, out, both, rivalBoth }: Odds, hasRival: boolean) =>
  capitalise(
    [
      hasRival && `${inPercent(rival)} to lose to the rival`,
      `${inPercent(out)} to run out`,
      both && `${inPercent(both)} to fill both clocks`,
      rivalBoth && `${inPercent(rivalBoth)} for the rival to fill both clocks`,
    ]
      .filter(Boolean)
      .join(', '),
  );

function show(plan: Plan): Shown {
  const [race, arguing] = [raceOf(plan), oddsOf(plan)];
  const undermining = race.rival ? odds({ ...race, nextAim: 'empty' }, plan.party) : null;
  const { by, ends } = nextCheck(race);
  return {
    answer: (
      <div class="odds press-on">
        <Headline>{inPercent(arguing.win)} to win outright from here</Headline>
        <p>
          {otherEndingsOf(arguing, !!race.rival)}.{' '}
          <b>
            {by === 'rival' ? 'The rival’s' : 'Your'} next Check {NEXT_CHECK[ends]}.
          </b>
        </p>
      </div>
    ),
    offer: (
      <div class="reasons press-on">
        {undermining && <Compared arguing={arguing} undermining={undermining} />}
        <p class="from-here">
          Our advice, {undermining && 'for '}
          {ratesInWords(plan)}, with {plan.party.strong || plan.party.weak ? '' : 'plain Checks and '}no
          Timer.
        </p>
        <Because citations={[IF_THEY_RUN_OUT]} />
      </div>
    ),
    because: [IF_THEY_SETTLE, ...(undermining ?? arguing).because],
    details: <p class="hint">{assumptionsOf(plan)} The Target makes no Checks.</p>,
  };
}

/** A clock's filled sections, which step only as far as leaves it open. */
const filledInput = (clock: keyof Sizes) => ({
  ...POSITION[clock],
  range(query: URLSearchParams) {
    const plan = planIn(query);
    return plan.ok ? { min: 0, max: mostIn(plan.value)[clock] } : POSITION[clock].range(query);
  },
});

export function PressOn() {
  const query = useQuery();
  const plan = planIn(query);
  const placed = plan.ok ? withPosition(plan.value, query) : plan;
  const reading = useMemo(() => (placed.ok ? good(show(placed.value)) : placed), [JSON.stringify(placed)]);
  const [isUnfolded, setUnfolded] = useState(false);
  // A bad number is mended in its field, so the fields must show.
  useLayoutEffect(() => setUnfolded((was) => was || !placed.ok), [placed.ok]);
  const hasRival = plan.ok && !!plan.value.sizes.rival;
  const controls = (
    <>
      <div class="position">
        {plan.ok && <PositionClocks sizes={plan.value.sizes} />}
        <button
          type="button"
          class="button quiet unfold"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          Numbers
        </button>
      </div>
      {isUnfolded && (
        <>
          <SizeControls besideEach={(id) => <InputStepper input={filledInput(id)} />} />
          <div class="fields">
            <InputStepper input={PCS} />
            <InputField input={successRate} inputMode="decimal" />
          </div>
        </>
      )}
      {(hasRival || query.has(POSITION.acted.name)) && (
        <div class="fields">
          <InputStepper input={POSITION.acted} />
        </div>
      )}
    </>
  );
  return (
    <Calculator label="Press on, or settle?" hint="Tap the clocks" controls={controls}>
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
