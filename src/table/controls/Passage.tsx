import type { ComponentChildren } from 'preact';
import { Button } from '@/ui/Button.tsx';
import type { Tracker } from '../model/kinds.ts';
import type { TrackedCue } from '../tracker/cues.ts';
import { FAILURE } from '../model/cues.ts';
import { $dock } from '../state/dock.ts';
import { hasSecretPerson } from '../tracker/hiding.ts';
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

/**
 * Tells the players a cue at once, unless it might give something away: it is the failure line, or someone is secret.
 * Such a cue is added to the end of the draft under Say, where the GM can edit it first.
 */
function tellOrDraft(tracker: Tracker, { id: cue, text }: Pick<TrackedCue, 'id' | 'text'>) {
  if (cue !== FAILURE && !hasSecretPerson(tracker)) return sendMove(tracker, 'tell', { text, cue });
  const { draft } = tracker;
  if (draft.cue !== cue || !draft.text.trim())
    sendMove(tracker, 'setDraft', { text: [draft.text.trim(), text].filter(Boolean).join('\n\n'), cue });
  $dock.set('say');
}

export const Cue = ({
  tracker,
  cue,
}: {
  tracker: Tracker;
  cue: Pick<TrackedCue, 'id' | 'when' | 'text'>;
}) => (
  <Passage kind="cue" label={cue.when} text={cue.text}>
    <Button kind="quiet" onClick={() => tellOrDraft(tracker, cue)}>
      Tell the players
    </Button>
  </Passage>
);
