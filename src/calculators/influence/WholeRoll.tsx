import {
  action,
  approachIn,
  challenge,
  clockInputs,
  risk,
  ROLL,
  weightInput,
} from '@/lib/inputs/influence.ts';
import { readAll, valueOf } from '@/lib/inputs/input.ts';
import {
  ACTIONS,
  actionsFor,
  APPROACHES,
  CHALLENGES,
  FIRST_ABILITY,
  formatSegments,
  RISK_SITUATION,
  RISKS,
  segmentsFor,
  setUpRoll,
  STANDARD_ACTION,
  suggestedAbilities,
} from '@/rules/influence/index.ts';
import { ReadAloud } from '@/ui/ReadAloud.tsx';
import { challengeLabel, RISK_LEGEND, riskLabel } from '@/ui/roll-labels.ts';
import { Calculator } from '../shared/Calculator.tsx';
import { InputChoice, InputField } from '../shared/controls.tsx';
import { useQuery } from '../shared/query.ts';
import { ResultPanel, showOutcome } from '../shared/ResultPanel.tsx';
import { LesserEvil } from './LesserEvil.tsx';
import { pick, pickAction, weightChanges } from './picks.ts';

const rule = 'influence/setup';

/** Each action belongs to one approach, so one choice makes both. */
const byApproach = { ...action, options: APPROACHES.flatMap(actionsFor) };

function Controls() {
  const query = useQuery();
  const chosen = approachIn(query);
  const suggestions = suggestedAbilities(valueOf(query, action) ?? STANDARD_ACTION[chosen]);
  return (
    <>
      <InputChoice
        within="setup"
        input={byApproach}
        legend="Social Action"
        noteOf={(id) => ACTIONS[id].approach}
        onPick={pickAction}
      />
      <InputChoice
        key={chosen}
        within="setup"
        input={weightInput(chosen)}
        legend={chosen === 'persuasion' ? 'Demand' : 'Threat'}
        noteOf={(weight) => formatSegments(segmentsFor(chosen, weight))}
        onPick={(row) => pick(rule, weightChanges(chosen, row))}
      />
      {chosen === 'coercion' && <LesserEvil rule={rule} />}
      <InputChoice
        within="setup"
        input={challenge}
        legend="Challenge"
        labelOf={challengeLabel}
        noteOf={(row) => CHALLENGES[row].example}
      />
      <InputChoice
        within="setup"
        input={risk}
        legend={`${RISK_LEGEND}. ${RISK_SITUATION}…`}
        labelOf={riskLabel}
        noteOf={(row) => RISKS[row].example.slice(RISK_SITUATION.length).trim()}
      />
      <div class="fields">
        <InputField input={ROLL.firstAbility} placeholder={FIRST_ABILITY} />
        <InputField input={ROLL.secondAbility} placeholder={suggestions[0]} list="setup-abilities" />
      </div>
      <datalist id="setup-abilities">
        {suggestions.map((ability) => (
          <option value={ability} />
        ))}
      </datalist>
    </>
  );
}

// Preact skips an element that it has drawn before, so each control draws again only for its own input.
const controls = <Controls />;

export function WholeRoll() {
  const query = useQuery();
  const inputs = { ...clockInputs(query), ...ROLL };
  return (
    <Calculator label="The whole roll" controls={controls}>
      <ResultPanel
        rule={rule}
        inputs={inputs}
        reading={readAll(query, inputs)}
        tracker="new=attempt"
        show={(setup) =>
          showOutcome(setUpRoll(setup), 'No roll', (roll, because) => ({
            answer: <ReadAloud roll={roll} />,
            because,
          }))
        }
      />
    </Calculator>
  );
}
