import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import {
  approach,
  approachIn,
  DURATION,
  monthDays,
  segments,
  waitingClockInputs,
} from '@/lib/inputs/influence.ts';
import { readAll, type Inputs } from '@/lib/inputs/input.ts';
import {
  cooldownFor,
  COOLDOWNS,
  formatDuration,
  formatPeriod,
  start,
  timing,
  toMinutes,
  type Attempt,
  type Duration,
  type Setup,
} from '@/rules/influence/index.ts';
import { Headline } from '@/ui/Headline.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { InputChoice, InputField } from '../shared/controls.tsx';
import { PickTable } from './PickTable.tsx';
import { setInput, useQuery } from '../shared/query.ts';
import { ResultPanel, showOutcome, type Shown } from '../shared/ResultPanel.tsx';
import { LesserEvil } from './LesserEvil.tsx';
import { pickWaitingApproach, waitingSegments } from './picks.ts';
import { cooldowns } from './tables.ts';

const { rule } = cooldowns;
const ROWS = Object.entries(COOLDOWNS);

const rowIn = (query: URLSearchParams) =>
  ROWS.find(([, row]) => row.segments === waitingSegments(query))?.[0];

const pickRow = (picked: string) =>
  setInput(segments, String(ROWS.find(([id]) => id === picked)?.[1].segments ?? 0));

function waitWithNoSegments(query: URLSearchParams) {
  const minutes = cooldownFor(0, houseRulesIn(query));
  return minutes ? `House rule: one Social Action per ${formatPeriod(minutes)}` : 'No wait is listed';
}

function lapseInWords({ approach }: Attempt, minutes: number | null) {
  if (minutes === null) return approach === 'coercion' && 'Coercion does not lapse with time.';
  if (minutes < 0) return 'The persuasion ticks have lapsed.';
  return `Persuasion ticks lapse ${minutes ? `in ${formatDuration(minutes)}` : 'unless you act now'}.`;
}

function showTiming(attempt: Attempt, elapsed: number): Shown {
  const { wait, because, lapsesIn } = timing(attempt, elapsed);
  const verdict = wait
    ? `Not yet: wait ${formatDuration(wait)}`
    : `You may act now${(lapsesIn ?? 0) < 0 ? ', from 0 ticks' : ''}`;
  return { answer: <Headline note={lapseInWords(attempt, lapsesIn)}>{verdict}</Headline>, because };
}

function NoSegmentsRow() {
  const query = useQuery();
  return (
    <label class="extra-row">
      <input
        type="radio"
        name={`${rule}-row`}
        value="none"
        checked={waitingSegments(query) === 0}
        onClick={() => pickRow('none')}
      />
      <b>No segments</b> {waitWithNoSegments(query)}
    </label>
  );
}

function Controls() {
  const persuading = approachIn(useQuery()) === 'persuasion';
  return (
    <>
      <NoSegmentsRow />
      <fieldset class="fields">
        <legend>Game time since the last Social Action</legend>
        {Object.values(DURATION).map((input) => (
          <InputField input={input} inputMode="numeric" />
        ))}
      </fieldset>
      <div class="approach">
        <InputChoice within="cooldown" input={approach} legend="Approach" onPick={pickWaitingApproach} />
        {persuading && <InputField input={monthDays} inputMode="numeric" />}
      </div>
      {!persuading && <LesserEvil rule={rule} />}
    </>
  );
}

// Preact skips an element that it has drawn before, so each control draws again only for its own input.
const controls = <Controls />;

export function Cooldown() {
  const query = useQuery();
  const persuading = approachIn(query) === 'persuasion';
  const inputs: Inputs<Setup & Duration & { monthDays?: unknown }> = {
    ...waitingClockInputs(query),
    ...DURATION,
    ...(persuading && { monthDays }),
  };
  return (
    <Calculator
      label="Cooldown"
      table={<PickTable table={cooldowns} rowIn={rowIn} onPick={pickRow} />}
      controls={controls}
    >
      <ResultPanel
        rule={rule}
        inputs={inputs}
        reading={readAll(query, inputs)}
        tracker="new=waiting"
        show={(values) =>
          showOutcome(start({ ...values, houseRules: houseRulesIn(query) }), 'No clock', (attempt) =>
            showTiming(attempt, toMinutes(values)),
          )
        }
      />
    </Calculator>
  );
}
