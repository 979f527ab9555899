// An attempt's own controls in its Scene.
import type { ComponentChildren } from 'preact';
import { challenge, risk, weightInput } from '@/lib/inputs/influence.ts';
import { good } from '@/lib/result.ts';
import { InfluenceOdds } from '@/planner/SceneOdds.tsx';
import {
  actionsFor,
  APPROACHES,
  FIRST_ABILITY,
  suggestedAbilities,
  weightsFor,
} from '@/rules/influence/index.ts';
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
import type { PaneProps } from '../controls/screens.ts';
import { chancesOf } from '../tracker/plan.ts';
import { SuccessField } from '../controls/SuccessField.tsx';
import { sendMove, moveOn } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { ExistingAttempt } from './ExistingAttempt.tsx';
import { existingAttempt } from './model/same-demand.ts';
import type { AttemptTracker } from './model/schema.ts';
import { INSTIGATOR, TARGET } from './model/seats.ts';

type Props = PaneProps<AttemptTracker>;

/** `children` are the people who have no seat. */
export function AttemptPeople({
  tracker,
  campaign: { head, trackers },
  children,
}: Props & { children: ComponentChildren }) {
  const existing = existingAttempt(tracker, trackers);
  return (
    <>
      <SeatPicker tracker={tracker} cast={head.cast} seatId={INSTIGATOR} label="Instigator" />
      <SeatPicker tracker={tracker} cast={head.cast} seatId={TARGET} label="Target" />
      {children}
      {existing && <ExistingAttempt tracker={tracker} existing={existing} cast={head.cast} />}
    </>
  );
}

export function AttemptSizes({ tracker }: Props) {
  const { approach, weight, clock, lesserEvil } = tracker.attempt;
  return (
    <div class="stack">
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
          value={lesserEvil ? 'yes' : 'no'}
          beside
          onPick={(answer) => sendMove(tracker, 'weighThreat', answer === 'yes')}
        />
      )}
      {clock.size > 0 && (
        <div class="adding">
          <NumberField
            label="Ticks, by hand"
            value={clock.filled}
            min={0}
            max={clock.size}
            onNumber={(ticks) => sendMove(tracker, 'setTicks', ticks)}
          />
        </div>
      )}
    </div>
  );
}

export function AttemptOdds({ tracker }: Props) {
  const { approach, weight, lesserEvil, houseRules } = tracker.attempt;
  return (
    <InfluenceOdds setup={{ approach, weight, lesserEvil, houseRules }} chances={good(chancesOf(tracker))}>
      <SuccessField tracker={tracker} />
    </InfluenceOdds>
  );
}

export function AttemptRoll({ tracker }: Props) {
  const { roll, attempt } = tracker;
  const set = (change: Partial<typeof roll>) => sendMove(tracker, 'setRoll', change);
  const ability = (field: 'firstAbility' | 'secondAbility') =>
    typing(roll[field], (text) => moveOn(tracker, 'setRoll', { [field]: text }));
  return (
    <div class="stack">
      <Choice
        name="first-action"
        legend="Social Action"
        options={actionsFor(attempt.approach)}
        value={roll.action}
        onPick={(action) => set({ action })}
      />
      <Choice
        name="challenge"
        legend="Challenge"
        options={challenge.options}
        value={roll.challenge}
        labelOf={challengeLabel}
        onPick={(picked) => set({ challenge: picked })}
      />
      <Choice
        name="risk"
        legend={RISK_LEGEND}
        options={risk.options}
        value={roll.risk}
        labelOf={riskLabel}
        onPick={(picked) => set({ risk: picked })}
      />
      <div class="fields wide">
        <Field label="First Ability" placeholder={FIRST_ABILITY} {...ability('firstAbility')} />
        <Field
          label="Second Ability"
          placeholder={suggestedAbilities(roll.action)[0]}
          {...ability('secondAbility')}
        />
      </div>
    </div>
  );
}
