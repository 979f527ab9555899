// What the planner unfolds: the rest of the chances, and the odds of the sizes nearby.
import { useMemo } from 'preact/hooks';
import { NEGOTIATION_CHANCES } from '@/lib/inputs/negotiation.ts';
import { inExactPercent } from '@/planner/chance.ts';
import { raceOf, type Plan } from '@/planner/plan.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { oddsAt, sizing, type Odds, type Route } from '@/rules/negotiation/index.ts';
import { count } from '@/rules/words.ts';
import { BarTable, type Series } from '../shared/BarTable.tsx';
import { Assumptions, ChanceFields } from '../shared/Chances.tsx';
import { useQuery } from '../shared/query.ts';
import { planIn } from './plan-inputs.ts';
import { WishControls } from './WishControls.tsx';

const COLUMNS: (Series & { key: keyof Odds })[] = [
  { key: 'win', name: 'Win', shade: 'solid' },
  { key: 'both', name: 'Tie', shade: 'light' },
  { key: 'out', name: 'Run out', shade: 'hollow' },
  { key: 'rivalBoth', name: 'Rival ties', shade: 'light other' },
  { key: 'rival', name: 'Rival wins', shade: 'other' },
];

/** How many sizes the table has on either side of the chosen one. */
const NEARBY = 4;

function nearbySizes(plan: Plan) {
  const race = raceOf(plan);
  const oddsOf = oddsAt(plan.party, plan.houseRules);
  return Array.from({ length: 2 * NEARBY + 1 }, (_, index) => race.persuasion - NEARBY + index)
    .filter((size) => size >= 1 && size <= MAX_CLOCK_SIZE)
    .map((size) => ({ size, ...oddsOf({ ...race, persuasion: size }) }))
    .filter(({ size, win, both }) => size <= race.persuasion || win + both > 0);
}

const routeInWords = ({ checks, strong }: Route) =>
  `${count(checks, 'successful Check')}, ${strong || 'none'} Strong`;

/** What it takes to win, which the odds alone do not show. */
function bestInWords(plan: Plan) {
  const best = sizing(raceOf(plan));
  if (best.best === 'out-of-patience')
    return `The Party cannot fill it in time: all Strong successes reach ${best.mostFilled} of ${plan.sizes.persuasion} as Patience runs out.`;
  if (best.best === 'both-filled') return 'At best, both clocks fill together.';
  return `A win takes ${routeInWords(best.fewestStrong)}. The fastest is ${routeInWords(best.fastest)}.`;
}

function Nearby({ plan }: { plan: Plan }) {
  const { patience, persuasion, rival } = plan.sizes;
  const columns = COLUMNS.filter(({ key }) => rival || !key.startsWith('rival'));
  // The best route counts on having all of Patience, which a rival spends too.
  const [rows, best] = useMemo(() => [nearbySizes(plan), !rival && bestInWords(plan)] as const, [plan]);
  return (
    <>
      <BarTable
        caption={`Each Persuasion size, against Patience ${patience}`}
        heading="Size"
        series={columns}
        rows={rows.map((row) => {
          const bars = columns.map(({ key }) => row[key]);
          return {
            name: String(row.size),
            cells: bars.map(inExactPercent),
            bars,
            current: row.size === persuasion,
          };
        })}
      />
      <p class="hint">
        In a tie, one Check fills both that clock and Patience, and you choose which counts. {best}
      </p>
    </>
  );
}

const { success: _, ...OTHER_CHANCES } = NEGOTIATION_CHANCES;

export function OddsTable({ asksWish }: { asksWish: boolean }) {
  const plan = planIn(useQuery());
  return (
    <>
      {asksWish && (
        <div class="controls">
          <WishControls />
        </div>
      )}
      <ChanceFields legend="Out of all Checks" inputs={OTHER_CHANCES} />
      {plan.ok && <Nearby plan={plan.value} />}
      <Assumptions>
        the default fills, and one Check a Round from each PC and then the rival. Nobody undermines, sits out,
        pushes back or settles early.
      </Assumptions>
    </>
  );
}
