import type { ComponentChild } from 'preact';
import { ROLLS, type Roll } from '@/lib/inputs/negotiation.ts';
import { Button } from './Button.tsx';
import './roll-buttons.css';

interface Props {
  onRoll: (roll: Roll) => void;
  off?: boolean;
  /** What that result would do. */
  previewOf?: (roll: Roll) => ComponentChild;
}

/** One tap says both whether a Check succeeded and how it was performed. */
export const RollButtons = ({ onRoll, off, previewOf }: Props) => (
  <div class="rolls" role="group" aria-label="How the Check went">
    {ROLLS.map((roll) => (
      <Button kind={roll.success ? 'primary' : undefined} off={off} onClick={() => onRoll(roll)}>
        {roll.name}
        {previewOf?.(roll)}
      </Button>
    ))}
  </div>
);
