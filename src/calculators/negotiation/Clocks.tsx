import { $inputs } from '@/house-rules/in-force.ts';
import { valueOf } from '@/lib/inputs/input.ts';
import { CLOCKS, readPlayed, type Played, type Roll } from '@/lib/inputs/negotiation.ts';
import type { Result } from '@/lib/result.ts';
import { readParty } from '@/planner/from-query.ts';
import { type Party } from '@/planner/plan.ts';
import { fromHereInWords } from '@/planner/words.ts';
import { ratesIn } from './plan-inputs.ts';
import { status, STATUS_WORDS, type Scene } from '@/rules/negotiation/index.ts';
import { cite } from '@/rules/outcome.ts';
import { count } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { ClockFaces } from '../shared/ClockFaces.tsx';
import { Headline } from '@/ui/Headline.tsx';
import { RollButtons } from '@/ui/RollButtons.tsx';
import { Calculator } from '../shared/Calculator.tsx';
import { InputStepper } from '../shared/controls.tsx';
import { setInput, useQuery } from '../shared/query.ts';
import { Facts } from '../shared/Reasons.tsx';
import { leadWith, ResultPanel, type Shown } from '../shared/ResultPanel.tsx';
import { facesOf } from './faces.ts';
import './press-on.css';

const rule = 'negotiation/filling-persuasion';

const latest = ({ opening, turns }: Played) => turns.at(-1)?.outcome ?? opening;

function isOpen(query: URLSearchParams) {
  const played = readPlayed(query);
  return played.ok && status(latest(played.value).state) === 'open';
}

/** Every Check entered, even one that a smaller clock has left unplayed. */
const entered = () => valueOf($inputs.get(), CLOCKS.checks) ?? [];

const setChecks = (rolls: Roll[]) => setInput(CLOCKS.checks, rolls.map((roll) => roll.id).join() || null);

function reasonsFor(played: Played) {
  const { state, because } = latest(played);
  const last = played.turns.at(-1);
  if (!last) return [cite('Tap how each Check went.', rule)];
  if (status(state) === 'open')
    return last.roll.success ? because : leadWith('negotiation/filling-patience', because);
  // An ending is cited last, and matters most.
  return [...because.slice(-1), ...because.slice(0, -1)];
}

/** The planner's party, on these clocks as they stand. */
function oddsFromHere({ targets: [target], persuasion, houseRules }: Scene, party: Party) {
  if (!target || !persuasion) return null;
  const sizes = { patience: target.patience.size, persuasion: persuasion.size };
  const from = { patience: target.patience.filled, persuasion: persuasion.filled };
  return fromHereInWords({ party, sizes, houseRules, from });
}

function show(played: Played, party: Result<Party>): Shown {
  const { state } = latest(played);
  const { turns, unplayed } = played;
  const last = turns.at(-1)?.roll.name.toLowerCase();
  const odds = party.ok && status(state) === 'open' && oddsFromHere(state, party.value);
  const answer = (
    <>
      <Headline note={last ? `Check ${turns.length}: ${last}` : 'No Checks yet'}>
        {STATUS_WORDS[status(state)]}
      </Headline>
      <ClockFaces clocks={facesOf(state)} />
      {unplayed > 0 && (
        <p class="problem">Not played: {count(unplayed, 'more Check')}, entered after this ending.</p>
      )}
    </>
  );
  return {
    answer,
    offer: (
      <div class="reasons">
        <p class="from-here">{odds}</p>
      </div>
    ),
    because: reasonsFor(played),
    earlier: turns.flatMap(({ outcome }) => outcome.because),
    details: turns.length > 1 && (
      <Facts facts={{ 'Checks so far': turns.map(({ roll }) => roll.name).join(', ') }} />
    ),
  };
}

export function Clocks() {
  const query = useQuery();
  const checks = valueOf(query, CLOCKS.checks);
  const controls = (
    <>
      <div class="fields">
        <InputStepper input={CLOCKS.patience} />
        <InputStepper input={CLOCKS.persuasion} />
      </div>
      <RollButtons
        off={!isOpen(query)}
        onRoll={(roll) => isOpen($inputs.get()) && setChecks([...entered(), roll])}
      />
      <div class="actions">
        <Button
          kind="quiet"
          off={!checks?.length}
          onClick={() => entered().length && setChecks(entered().slice(0, -1))}
        >
          Step back
        </Button>
        <Button kind="quiet" off={checks?.length === 0} onClick={() => setChecks([])}>
          Start over
        </Button>
      </div>
    </>
  );
  return (
    <Calculator label="Try the two clocks" controls={controls}>
      <ResultPanel
        rule={rule}
        inputs={{ ...CLOCKS, ...ratesIn(query) }}
        reading={readPlayed(query)}
        tracker="new=scene"
        show={(played) => show(played, readParty(query))}
      />
    </Calculator>
  );
}
