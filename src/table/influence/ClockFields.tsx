// The controls for an attempt's clock, in the Scene and in the clock's dialog.
import { useId } from 'preact/hooks';
import { weightInput } from '@/lib/inputs/influence.ts';
import { weightsFor, type Approach, type Weight } from '@/rules/influence/index.ts';
import { Choice } from '@/ui/Choice.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import { LESSER_EVIL_QUESTION, weightLabel, weightLegend } from '@/ui/roll-labels.ts';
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
      legend={weightLegend(approach)}
      options={weightInput(approach).options}
      value={weight}
      labelOf={weightLabel(approach)}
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
