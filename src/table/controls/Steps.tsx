import { capitalise } from '@/rules/words.ts';
import type { Campaign } from '../model/campaign.ts';
import { nameOfStep, type Direction } from '../model/history.ts';
import { travel } from '../state/taps.ts';
import './tools.css';

function StepButton({ campaign, direction }: { campaign: Campaign; direction: Direction }) {
  const step = campaign.history[direction].at(-1);
  const named = step && nameOfStep(campaign, step);
  const name = named && `${capitalise(direction)}: ${named.label}${named.tracker && `, in ${named.tracker}`}`;
  return (
    <button
      type="button"
      class="button quiet"
      data-repeats
      aria-label={name}
      title={name}
      aria-disabled={!step || undefined}
      onClick={() => step && travel(direction, step)}
    >
      {capitalise(direction)}
    </button>
  );
}

export const Steps = ({ campaign }: { campaign: Campaign }) => (
  <>
    <StepButton campaign={campaign} direction="undo" />
    <StepButton campaign={campaign} direction="redo" />
  </>
);
