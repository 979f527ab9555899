import { useMemo } from 'preact/hooks';
import { readChances } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { INFLUENCE_CHANCES, rowInputs, ticksSoFar, weightInput } from '@/lib/inputs/influence.ts';
import { queryFor, read, readAll } from '@/lib/inputs/input.ts';
import { bad, good } from '@/lib/result.ts';
import { paceInWords } from '@/planner/pace.ts';
import { PaceVerdict } from '@/planner/PaceVerdict.tsx';
import type { HouseRules } from '@/rules/house-rules.ts';
import {
  formatSegments,
  segmentsFor,
  timeToFill,
  type Approach,
  type Chances,
  type Weight,
} from '@/rules/influence/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { count } from '@/rules/words.ts';
import { InputStepper } from '../shared/controls.tsx';
import { BarTable, type Series } from '../shared/BarTable.tsx';
import { Assumptions, ChanceFields } from '../shared/Chances.tsx';
import { useQuery } from '../shared/query.ts';
import { ResultPanel, showOutcome } from '../shared/ResultPanel.tsx';
import { focusedOn } from './picks.ts';

const SERIES: Series[] = [
  { name: 'Typical', shade: 'solid' },
  { name: 'Slow', shade: 'light' },
];

const inputsFor = (approach: Approach) => ({ ...rowInputs(approach), ...INFLUENCE_CHANCES, ticksSoFar });

function rowsFor(approach: Approach, picked: Weight, chances: Chances, houseRules: HouseRules) {
  const times = weightInput(approach).options.map((weight) => {
    const { state, because } = expectAllowed(timeToFill({ approach, weight, houseRules }, chances));
    return { weight, because, ...state };
  });
  // Hours and weeks cannot share a scale, so the bars count rolls.
  const most = Math.max(...times.map(({ slow }) => slow?.actions ?? 1));
  return times.map(({ weight, segments, typical, slow, because }) => ({
    because,
    name: String(segments || 'None'),
    cells: [typical, slow].map((pace) => (pace ? paceInWords(pace) : 'Never')),
    bars: typical && slow ? [typical.actions / most, (slow.actions - typical.actions) / most] : [],
    current: weight === picked,
  }));
}

function plan(query: URLSearchParams, approach: Approach) {
  const row = readAll(query, rowInputs(approach));
  const chances = readChances(query, INFLUENCE_CHANCES);
  if (!row.ok) return row;
  if (!chances.ok) return chances;
  const ticks = read(query, ticksSoFar);
  if (!ticks.ok) return ticks;
  const segments = segmentsFor(approach, row.value.weight);
  if (ticks.value >= Math.max(1, segments))
    return bad(
      `${ticksSoFar.label} can’t be ${ticks.value}: that would fill a clock with ${formatSegments(segments)}.`,
    );
  const houseRules = houseRulesIn(query);
  const chosen = timeToFill({ approach, ...row.value, houseRules, ticks: ticks.value }, chances.value);
  return good({
    chosen,
    ticks: ticks.value,
    chances: chances.value,
    rows: chosen.allowed && rowsFor(approach, row.value.weight, chances.value, houseRules),
  });
}

export function Planner({ approach }: { approach: Approach }) {
  const query = useQuery();
  const inputs = inputsFor(approach);
  // A low rate takes thousands of rolls to work out, so other calculators must not set that off.
  const reading = useMemo(
    () => plan(query, approach),
    [queryFor(query, inputs), JSON.stringify(houseRulesIn(query))],
  );
  return (
    <>
      <ChanceFields
        legend="Out of all your players’ rolls (successes include criticals)"
        inputs={INFLUENCE_CHANCES}
      />
      <div class="controls fields">
        <InputStepper input={ticksSoFar} />
      </div>
      <ResultPanel
        rule={`influence/${approach}-clock`}
        inputs={inputs}
        reading={reading}
        onward={(picks) => focusedOn(picks, approach)}
        planned
        show={({ chosen, chances, ticks, rows }) =>
          showOutcome(chosen, 'No clock', (time, because) => ({
            answer: (
              <PaceVerdict
                {...time}
                {...chances}
                aside={ticks ? `From ${count(ticks, 'tick')}, with no wait running.` : ''}
              />
            ),
            because,
            earlier: (rows || []).flatMap((row) => row.because),
          }))
        }
      />
      {reading.ok && reading.value.rows && (
        <BarTable
          caption="Game time to fill each clock from empty. The bars count rolls."
          heading="Segments"
          series={SERIES}
          rows={reading.value.rows}
        />
      )}
      <Assumptions>
        the usual ticks, no opposition, and a Social Action as soon as each cooldown ends. Typical is the
        median, and slow is the 90th percentile.
      </Assumptions>
    </>
  );
}
