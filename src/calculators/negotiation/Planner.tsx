import { useMemo } from 'preact/hooks';
import { formatChance } from '@/lib/format-chance.ts';
import { readChances } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { queryFor, readAll } from '@/lib/inputs/input.ts';
import { NEGOTIATION_CHANCES, SIZING } from '@/lib/inputs/negotiation.ts';
import { good } from '@/lib/result.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { odds, sizeLimits } from '@/rules/negotiation/index.ts';
import { BarTable, type Series } from '../shared/BarTable.tsx';
import { Assumptions, ChanceFields } from '../shared/Chances.tsx';
import { useQuery } from '../shared/query.ts';
import { Headline, ResultPanel } from '../shared/ResultPanel.tsx';

const INPUTS = { ...SIZING, ...NEGOTIATION_CHANCES };

const SERIES: Series[] = [
  { name: 'Win', shade: 'solid' },
  { name: 'Both fill', shade: 'light' },
  { name: 'Run out', shade: 'hollow' },
];

function plan(query: URLSearchParams) {
  const sizes = readAll(query, SIZING);
  const chances = readChances(query, NEGOTIATION_CHANCES);
  if (!sizes.ok) return sizes;
  if (!chances.ok) return chances;
  const { patience, persuasion } = sizes.value;
  const houseRules = houseRulesIn(query);
  const largest = Math.max(persuasion, sizeLimits(patience, houseRules).together);
  const bySize = Array.from({ length: largest }, (_, index) =>
    odds({ patience, persuasion: index + 1, houseRules }, chances.value),
  );
  return good({ patience, persuasion, bySize, chosen: bySize[persuasion - 1] as (typeof bySize)[number] });
}

export function Planner() {
  const query = useQuery();
  // The largest table takes thousands of Checks, so other calculators must not set it off.
  const reading = useMemo(() => plan(query), [queryFor(query, INPUTS), JSON.stringify(houseRulesIn(query))]);
  return (
    <>
      <ChanceFields legend="Out of all your players’ Checks" inputs={NEGOTIATION_CHANCES} />
      <ResultPanel
        rule="negotiation/patience-size"
        inputs={INPUTS}
        reading={reading}
        planned
        show={({ patience, persuasion, chosen }) => ({
          answer: (
            <Headline
              note={`Persuasion ${persuasion} against Patience ${patience}: ${formatChance(chosen.both)} to fill both, ${formatChance(chosen.out)} to run out`}
            >
              {formatChance(chosen.win)} to win outright
            </Headline>
          ),
          because: chosen.because,
        })}
      />
      {reading.ok && (
        <BarTable
          caption={`Each Persuasion size against Patience ${reading.value.patience}${reading.value.bySize.length < MAX_CLOCK_SIZE ? '. Larger ones always run out.' : ''}`}
          heading="Size"
          series={SERIES}
          rows={reading.value.bySize.map(({ win, both, out }, index) => ({
            name: String(index + 1),
            cells: [win, both, out].map(formatChance),
            bars: [win, both, out],
            current: index + 1 === reading.value.persuasion,
          }))}
        />
      )}
      <Assumptions>
        the default fills and no opposition. A Check is as likely to be Strong or Weak whether or not it
        succeeds.
      </Assumptions>
    </>
  );
}
