import { useStore } from '@nanostores/preact';
import { capitalise } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { nameOfStep, type Direction } from '../model/history.ts';
import { $notice } from '../state/notices.ts';
import { $isNotSaving } from '../state/saves.ts';
import { travel } from '../state/taps.ts';
import './undo-bar.css';

function StepButton({ campaign, direction }: { campaign: Campaign; direction: Direction }) {
  const step = campaign.history[direction].at(-1);
  const { label, tracker } = step
    ? nameOfStep(campaign, step)
    : { label: `Nothing to ${direction}`, tracker: '' };
  const name = `${capitalise(direction)}: ${label}${tracker && `, in ${tracker}`}`;
  return (
    <button
      type="button"
      class={`button step ${direction}`}
      aria-label={step ? name : undefined}
      title={step && name}
      aria-disabled={!step || undefined}
      onClick={() => step && travel(direction, step)}
    >
      <span>
        <b>{capitalise(direction)}</b> <span class="step-name">{step && label}</span>
      </span>
      {tracker && <small class="step-name">{tracker}</small>}
    </button>
  );
}

export const Steps = ({ campaign }: { campaign: Campaign }) => (
  <div class="steps-taken" data-repeats>
    <StepButton campaign={campaign} direction="undo" />
    <StepButton campaign={campaign} direction="redo" />
  </div>
);

/** For the list. An open tracker has the steps in its dock, and the notice in its story. */
export function UndoBar({ campaign }: { campaign: Campaign }) {
  const [notice, isNotSaving] = [useStore($notice), useStore($isNotSaving)];
  return (
    <div class="undo-bar">
      <p role="status">{notice}</p>
      {isNotSaving && (
        <Button kind="danger" onClick={() => scrollTo(0, 0)}>
          Not saving
        </Button>
      )}
      <Steps campaign={campaign} />
    </div>
  );
}
