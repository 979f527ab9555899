import { useStore } from '@nanostores/preact';
import { capitalise } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { nameOfStep, type Direction } from '../model/history.ts';
import { openTracker, travel } from './state/taps.ts';
import { $notice } from './state/notices.ts';
import { $cleared, $trouble } from './state/saves.ts';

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
        <b>{capitalise(direction)}</b> {step && <bdi>{label}</bdi>}
      </span>
      {tracker && (
        <small>
          <bdi>{tracker}</bdi>
        </small>
      )}
    </button>
  );
}

export function UndoBar({ campaign, inTracker }: { campaign: Campaign; inTracker: boolean }) {
  const trouble = useStore($trouble);
  const isCleared = useStore($cleared).length > 0;
  return (
    <div class="undo-bar">
      <p role="status">{useStore($notice)}</p>
      {(trouble || isCleared) && (
        <Button kind="danger" onClick={() => scrollTo(0, 0)}>
          Not saving
        </Button>
      )}
      {inTracker && (
        <span class="narrow-only">
          <Button aria-label="All trackers" onClick={() => openTracker(null)}>
            ‹ All
          </Button>
        </span>
      )}
      <div class="steps-taken" data-repeats>
        <StepButton campaign={campaign} direction="undo" />
        <StepButton campaign={campaign} direction="redo" />
      </div>
    </div>
  );
}
