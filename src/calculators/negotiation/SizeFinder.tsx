import { useMemo } from 'preact/hooks';
import { readChances } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { queryFor, readAll } from '@/lib/inputs/input.ts';
import { NEGOTIATION_CHANCES, SIZING } from '@/lib/inputs/negotiation.ts';
import { DIFFICULTIES, WISH } from '@/lib/inputs/wish.ts';
import { oddsInWords, winInWords } from '@/planner/words.ts';
import { good } from '@/lib/result.ts';
import { sizesInWords, suggestSizes, willDo } from '@/planner/sizes.ts';
import { odds, PATIENCE_SIZE, type Race } from '@/rules/negotiation/index.ts';
import { cite } from '@/rules/outcome.ts';
import { Headline } from '@/ui/Headline.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { InputChoice, InputStepper } from '../shared/controls.tsx';
import { useQuery } from '../shared/query.ts';
import { ResultPanel } from '../shared/ResultPanel.tsx';

const rule = 'negotiation/patience-size';

function find(query: URLSearchParams) {
  const asked = readAll(query, WISH);
  const chances = readChances(query, NEGOTIATION_CHANCES);
  if (!asked.ok) return asked;
  if (!chances.ok) return chances;
  const { pcs, rounds, rival, odds: difficulty } = asked.value;
  const wish = {
    pcs,
    rounds,
    hasRival: rival === 'yes',
    win: DIFFICULTIES[difficulty],
    houseRules: houseRulesIn(query),
  };
  const { race } = suggestSizes(wish, chances.value);
  const found = odds(race, chances.value);
  return good({ race, found, fits: willDo(found, wish) });
}

function adviceOn({ patience }: Race, fits: boolean) {
  if (!fits) return 'No sizes give quite that. These come nearest.';
  return patience === PATIENCE_SIZE
    ? `The rules’ usual Patience of ${PATIENCE_SIZE} will do.`
    : `The rules’ usual Patience of ${PATIENCE_SIZE} will not do for this.`;
}

const linkTo = ({ patience, persuasion, rival = 0 }: Race) =>
  `new=sizes&${new URLSearchParams({ [SIZING.patience.name]: `${patience}`, [SIZING.persuasion.name]: `${persuasion}`, [SIZING.rival.name]: `${rival}` })}`;

export const WISH_QUESTION = 'What sizes suit my party?';

export const WishControls = ({ within }: { within: string }) => (
  <>
    <div class="fields">
      <InputStepper input={WISH.pcs} />
      <InputStepper input={WISH.rounds} />
    </div>
    <InputChoice within={within} input={WISH.rival} legend="Is there a rival?" beside />
    <InputChoice within={within} input={WISH.odds} legend="The fight" beside />
  </>
);

export function WishResult() {
  const query = useQuery();
  const inputs = { ...WISH, ...NEGOTIATION_CHANCES };
  // It tries hundreds of sizes, so other calculators must not set it off.
  const reading = useMemo(() => find(query), [queryFor(query, inputs), JSON.stringify(houseRulesIn(query))]);
  return (
    <ResultPanel
      rule={rule}
      inputs={inputs}
      reading={reading}
      planned
      tracker={reading.ok ? linkTo(reading.value.race) : undefined}
      show={({ race, found, fits }) => ({
        answer: (
          <>
            <Headline note={winInWords(found)}>{sizesInWords(race)}</Headline>
            <p class="in-words">{oddsInWords(found, race)}</p>
          </>
        ),
        because: [cite(adviceOn(race, fits), rule), ...found.because],
      })}
    />
  );
}

/** The planner, backwards. */
export const SizeFinder = () => (
  <Calculator label={WISH_QUESTION} controls={<WishControls within="finder" />}>
    <WishResult />
  </Calculator>
);
