import type { ComponentChildren } from 'preact';
import { Button } from '@/ui/Button.tsx';
import type { Tracker } from '../model/kinds.ts';
import type { TrackedCue } from '../tracker/cues.ts';
import { sendMove } from '../state/taps.ts';
import './passage.css';

interface Props {
  /** A `cue` is for the GM alone. */
  kind: 'cue' | 'offer';
  label: string;
  text: string;
  children?: ComponentChildren;
}

/** Some of the GM's writing, whole, with what can be done with it. */
export const Passage = ({ kind, label, text, children }: Props) => (
  <div class={`passage ${kind}`}>
    <small>
      {label}
      {kind === 'cue' && ' · only you see this'}
    </small>{' '}
    {text && <p dir="auto">{text}</p>}
    {children && <div class="choices">{children}</div>}
  </div>
);

export const TellButton = ({ tracker, text, cue }: { tracker: Tracker; text: string; cue?: string }) => (
  <Button kind="quiet" onClick={() => sendMove(tracker, 'tell', { text, cue })}>
    Tell the players
  </Button>
);

export const Cue = ({ tracker, cue: { id, when, text } }: { tracker: Tracker; cue: TrackedCue }) => (
  <Passage kind="cue" label={when} text={text}>
    <TellButton tracker={tracker} text={text} cue={id} />
  </Passage>
);
