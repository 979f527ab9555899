// An attempt's controls, which its first screen, its Scene and its clock's dialog share.
import { useId } from 'preact/hooks';
import { challenge, risk, weightInput } from '@/lib/inputs/influence.ts';
import {
  formatSegments,
  segmentsFor,
  weightsFor,
  type Action,
  type Approach,
  type Weight,
} from '@/rules/influence/index.ts';
import { Choice } from '@/ui/Choice.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import { challengeLabel, LESSER_EVIL_QUESTION, RISK_LEGEND, riskLabel } from '@/ui/roll-labels.ts';
import { sendMove } from '../state/taps.ts';
import type { AttemptTracker } from './model/schema.ts';

interface WeightProps {
  approach: Approach;
  weight: Weight;
  onPick: (weight: Weight) => void;
}

export const WeightChoice = ({ approach, weight, onPick }: WeightProps) => (
  <div>
    <Choice
      name={useId()}
      legend={approach === 'persuasion' ? 'Demand' : 'Threat'}
      options={weightInput(approach).options}
      value={weight}
      noteOf={(row) => formatSegments(segmentsFor(approach, row))}
      onPick={onPick}
    />
    <p class="hint">{weightsFor(approach)[weight]?.means}.</p>
  </div>
);

export function LesserEvilChoice({ tracker }: { tracker: AttemptTracker }) {
  const [name, { approach, lesserEvil }] = [useId(), tracker.attempt];
  return approach === 'coercion' ? (
    <Choice
      name={name}
      legend={LESSER_EVIL_QUESTION}
      options={['yes', 'no']}
      value={lesserEvil ? 'yes' : 'no'}
      beside
      onPick={(answer) => sendMove(tracker, 'weighThreat', answer === 'yes')}
    />
  ) : null;
}

export function TicksField({ tracker }: { tracker: AttemptTracker }) {
  const { size, filled } = tracker.attempt.clock;
  return size ? (
    <div class="fields">
      <NumberField
        label="Ticks, by hand"
        value={filled}
        min={0}
        max={size}
        onNumber={(ticks) => sendMove(tracker, 'setTicks', ticks)}
      />
    </div>
  ) : null;
}

export const PreparedAction = ({ tracker, options }: { tracker: AttemptTracker; options: Action[] }) => (
  <Choice
    name="first-action"
    legend="Social Action"
    options={options}
    value={tracker.scene.roll.action}
    onPick={(action) => sendMove(tracker, 'prepareRoll', { action })}
  />
);

export const RatingChoices = ({ tracker }: { tracker: AttemptTracker }) => (
  <>
    <Choice
      name="challenge"
      legend="Challenge"
      options={challenge.options}
      value={tracker.scene.roll.challenge}
      labelOf={challengeLabel}
      onPick={(row) => sendMove(tracker, 'prepareRoll', { challenge: row })}
    />
    <Choice
      name="risk"
      legend={RISK_LEGEND}
      options={risk.options}
      value={tracker.scene.roll.risk}
      labelOf={riskLabel}
      onPick={(row) => sendMove(tracker, 'prepareRoll', { risk: row })}
    />
  </>
);
