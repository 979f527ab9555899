import { useMemo } from 'preact/hooks';
import { formatChance } from '@/lib/format-chance.ts';
import { readChances } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { queryFor } from '@/lib/inputs/input.ts';
import { NEGOTIATION_CHANCES, readRace, SIZING } from '@/lib/inputs/negotiation.ts';
import { good } from '@/lib/result.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { odds, oddsAt } from '@/rules/negotiation/index.ts';
import { BarTable, type Series } from '../shared/BarTable.tsx';
import { Assumptions, ChanceFields } from '../shared/Chances.tsx';
import { useQuery } from '../shared/query.ts';
import { ResultPanel } from '../shared/ResultPanel.tsx';
import { WISH_QUESTION, WishControls, WishResult } from './SizeFinder.tsx';
import { Verdict } from './Verdict.tsx';

const INPUTS = { ...SIZING, ...NEGOTIATION_CHANCES };

const SERIES: Series[] = [
  { name: 'Win', shade: 'solid' },
  { name: 'Both fill', shade: 'light' },
  { name: 'Run out', shade: 'hollow' },
];

const RIVAL: Series = { name: 'Rival', shade: 'other' };

/** How many sizes the table has on either side of the chosen one. */
const NEARBY = 4;

function plan(query: URLSearchParams) {
  const race = readRace(query);
  const chances = readChances(query, NEGOTIATION_CHANCES);
  if (!race.ok) return race;
  if (!chances.ok) return chances;
  const { persuasion, houseRules } = race.value;
  const oddsOf = oddsAt(chances.value, houseRules);
  const bySize = Array.from({ length: 2 * NEARBY + 1 }, (_, index) => persuasion - NEARBY + index)
    .filter((size) => size >= 1 && size <= MAX_CLOCK_SIZE)
    .map((size) => ({ size, ...oddsOf({ ...race.value, persuasion: size }) }))
    .filter(({ size, win, both }) => size <= persuasion || win + both > 0);
  return good({ race: race.value, chances: chances.value, bySize, chosen: odds(race.value, chances.value) });
}

export function Planner() {
  const query = useQuery();
  // The largest table takes a while, so other calculators must not set it off.
  const reading = useMemo(() => plan(query), [queryFor(query, INPUTS), JSON.stringify(houseRulesIn(query))]);
  return (
    <>
      <ChanceFields legend="Out of all your players’ Checks" inputs={NEGOTIATION_CHANCES} />
      <ResultPanel
        rule="negotiation/patience-size"
        inputs={INPUTS}
        reading={reading}
        planned
        show={({ race, chances, chosen }) => ({
          answer: <Verdict odds={chosen} race={race} chances={chances} />,
          because: chosen.because,
        })}
      />
      {reading.ok && (
        <BarTable
          caption={`Other Persuasion sizes, against Patience ${reading.value.race.patience}`}
          heading="Size"
          series={reading.value.race.rival ? [...SERIES, RIVAL] : SERIES}
          rows={reading.value.bySize.map(({ size, win, both, out, rival }) => {
            const bars = reading.value.race.rival ? [win, both, out, rival] : [win, both, out];
            return {
              name: String(size),
              cells: bars.map(formatChance),
              bars,
              current: size === reading.value.race.persuasion,
            };
          })}
        />
      )}
      <Assumptions>
        the default fills, and one Check a Round from each PC and then the rival. Nobody undermines, sits out,
        pushes back or settles early.
      </Assumptions>
      <fieldset class="controls wish">
        <legend>{WISH_QUESTION}</legend>
        <WishControls within="planner" />
      </fieldset>
      <WishResult />
    </>
  );
}
