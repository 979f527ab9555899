import type { ComponentChildren } from 'preact';
import { formatChance } from '@/lib/format-chance.ts';
import { readChances, successRate, WHOLE } from '@/lib/inputs/chances.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { readAll } from '@/lib/inputs/input.ts';
import { SIZING } from '@/lib/inputs/negotiation.ts';
import { howLong, LIKELY_TURN, verdictInWords, whoSpeaks } from '@/planner/words.ts';
import { paceInWords } from '@/planner/pace.ts';
import { good, type Result } from '@/lib/result.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { differences, type Game, type HouseRules } from '@/rules/house-rules.ts';
import { timeToFill, type Setup } from '@/rules/influence/index.ts';
import { EVEN_CHANCES, odds } from '@/rules/negotiation/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { count } from '@/rules/words.ts';
import { Problems } from '@/ui/Problems.tsx';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { InputField, InputStepper } from '../shared/controls.tsx';
import { useQuery } from '../shared/query.ts';
import '../shared/calculator.css';
import '../shared/result.css';

/** Unlike a rule's result, this one is printed, and is there without JavaScript. */
const Odds = ({ controls, reading }: { controls: ComponentChildren; reading: Result<string> }) => (
  <div ref={useTranslationGuard()} class="calculator scene-odds" role="group" aria-label="The odds">
    <div class="controls fields live">{controls}</div>
    <div class="answer">
      <div role="status">
        {reading.ok ? <p class="in-words">{reading.value}</p> : <Problems problems={reading.problems} />}
      </div>
    </div>
  </div>
);

const underRules = (houseRules: HouseRules, game: Game) =>
  differences(houseRules, {}, game).length ? ', under your house rules' : '';

export function NegotiationOdds({
  patience,
  persuasion,
  rival,
}: {
  patience: number;
  persuasion?: number;
  rival?: number;
}) {
  const query = useQuery();
  const reading = readAll(query, { pcs: SIZING.pcs, success: successRate });
  const houseRules = houseRulesIn(query);

  function inWords({ pcs, success }: { pcs: number; success: number }) {
    const race = { patience, persuasion: persuasion ?? MAX_CLOCK_SIZE, rival, pcs, houseRules };
    const found = odds(race, { ...EVEN_CHANCES, success: success / WHOLE });
    const lead = `For ${count(pcs, 'PC')} who succeed ${formatChance(success / WHOLE)} of the time${underRules(houseRules, 'negotiation')}:`;
    const words = persuasion
      ? verdictInWords(found, race)
      : `there is no race to win. ${howLong(found.rounds)} ${whoSpeaks(found.everyoneActs, pcs)}`;
    return `${lead} ${words}${found.everyoneActs < LIKELY_TURN || (rival && !found.rival) ? ' At the table, Set-up will offer better sizes.' : ''}`;
  }

  return (
    <Odds
      controls={
        <>
          <InputStepper input={SIZING.pcs} />
          <InputField input={successRate} inputMode="decimal" />
        </>
      }
      reading={reading.ok ? good(inWords(reading.value)) : reading}
    />
  );
}

export function InfluenceOdds({ approach, weight }: Pick<Setup, 'approach' | 'weight'>) {
  const query = useQuery();
  const reading = readChances(query, { success: successRate });
  const houseRules = houseRulesIn(query);

  function inWords({ success }: { success: number }) {
    const { typical, slow } = expectAllowed(
      timeToFill({ approach, weight, houseRules }, { success, critical: 0 }),
    ).state;
    const lead = `If ${formatChance(success)} of rolls succeed${underRules(houseRules, 'influence')}`;
    if (!typical || !slow) return `${lead}, it never fills.`;
    return `${lead}, it typically takes ${paceInWords(typical)}. Nine times in ten it takes at most ${paceInWords(slow)}. More PCs make it no faster, since they share the wait.`;
  }

  return (
    <Odds
      controls={<InputField input={successRate} inputMode="decimal" />}
      reading={reading.ok ? good(inWords(reading.value)) : reading}
    />
  );
}
