import { challenge, risk, weightInput } from '@/lib/inputs/influence.ts';
import { good } from '@/lib/result.ts';
import { InfluenceOdds } from '@/planner/SceneOdds.tsx';
import { APPROACHES, FIRST_ABILITY, suggestedAbilities, weightsFor } from '@/rules/influence/index.ts';
import { capitalise } from '@/rules/words.ts';
import { Choice } from '@/ui/Choice.tsx';
import { Field } from '@/ui/Field.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import {
  challengeLabel,
  LESSER_EVIL_QUESTION,
  RISK_LEGEND,
  riskLabel,
  weightLabel,
  weightLegend,
} from '@/ui/roll-labels.ts';
import { SeatPicker } from '../cast/SeatPicker.tsx';
import type { PaneProps } from '../tracker/pane-props.ts';
import { chancesOf } from '../tracker/plan.ts';
import { SuccessField } from '../tracker/SuccessField.tsx';
import { sendMove, typing } from '../ui/state/taps.ts';
import { ExistingAttempt } from './ExistingAttempt.tsx';
import { existingAttempt, openAttempts } from './same-demand.ts';
import type { AttemptTracker } from './schema.ts';
import { SEATS, TARGET } from './seats.ts';

export function AttemptSetup({ tracker, campaign }: PaneProps<AttemptTracker>) {
  const { attempt, roll } = tracker;
  const { approach, weight, clock } = attempt;

  const existing = existingAttempt(tracker, campaign.trackers);
  const demands = openAttempts(campaign.trackers).flatMap(({ id, seats, outcome }) =>
    id !== tracker.id && seats[TARGET] === tracker.seats[TARGET] ? outcome : [],
  );

  const ability = (field: 'firstAbility' | 'secondAbility') =>
    typing(roll[field], (text) => sendMove(tracker, 'setRoll', { [field]: text }));

  return (
    <>
      {SEATS.map(({ id }) => (
        <SeatPicker key={id} tracker={tracker} cast={campaign.head.cast} seatId={id} label={capitalise(id)} />
      ))}
      <Field
        label="Outcome: what the Target should do or say"
        list="demands"
        {...typing(tracker.outcome, (text) => sendMove(tracker, 'setOutcome', text))}
      />
      <datalist id="demands">
        {demands.map((demand) => (
          <option value={demand} />
        ))}
      </datalist>
      {existing && <ExistingAttempt tracker={tracker} existing={existing} cast={campaign.head.cast} />}
      <Choice
        name="approach"
        legend="Approach"
        options={APPROACHES}
        value={approach}
        onPick={(picked) => sendMove(tracker, 'changeApproach', picked)}
      />
      <div>
        <Choice
          name="weight"
          legend={weightLegend(approach)}
          options={weightInput(approach).options}
          value={weight}
          labelOf={weightLabel(approach)}
          onPick={(picked) => sendMove(tracker, 'reweigh', picked)}
        />
        <p class="hint">{weightsFor(approach)[weight]?.means}.</p>
      </div>
      {approach === 'coercion' && (
        <Choice
          name="lesser-evil"
          legend={LESSER_EVIL_QUESTION}
          options={['yes', 'no']}
          value={attempt.lesserEvil ? 'yes' : 'no'}
          onPick={(answer) => sendMove(tracker, 'weighThreat', answer === 'yes')}
        />
      )}
      <Choice
        name="challenge"
        legend="Challenge"
        options={challenge.options}
        value={roll.challenge}
        labelOf={challengeLabel}
        onPick={(picked) => sendMove(tracker, 'setRoll', { challenge: picked })}
      />
      <Choice
        name="risk"
        legend={RISK_LEGEND}
        options={risk.options}
        value={roll.risk}
        labelOf={riskLabel}
        onPick={(picked) => sendMove(tracker, 'setRoll', { risk: picked })}
      />
      <div class="fields wide">
        <Field label="First Ability" placeholder={FIRST_ABILITY} {...ability('firstAbility')} />
        <Field
          label="Second Ability"
          placeholder={suggestedAbilities(roll.action)[0]}
          {...ability('secondAbility')}
        />
        {clock.size > 0 && (
          <NumberField
            label="Ticks, by hand"
            value={clock.filled}
            min={0}
            max={clock.size}
            onNumber={(ticks) => sendMove(tracker, 'setTicks', ticks)}
          />
        )}
      </div>
      <InfluenceOdds
        setup={{ approach, weight, lesserEvil: attempt.lesserEvil, houseRules: attempt.houseRules }}
        chances={good(chancesOf(tracker))}
      >
        <SuccessField tracker={tracker} />
      </InfluenceOdds>
    </>
  );
}
