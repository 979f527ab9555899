import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LAST_OFFER, whenInWords } from '@/lib/terms-in-words.ts';
import { RuleLink } from '@/ui/RuleLinks.tsx';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import { SeatPicker } from '../cast/SeatPicker.tsx';
import type { PaneProps } from '../tracker/pane-props.ts';
import { TextArea } from '@/ui/TextArea.tsx';
import { Toggle } from '../ui/controls/Toggle.tsx';
import { sendMove, typing } from '../ui/state/taps.ts';
import { SceneOdds } from './SceneOdds.tsx';
import type { SceneTracker } from './schema.ts';

const label = (role: string, index: number, list: unknown[]) =>
  list.length > 1 ? `${role} ${index + 1}’s name` : `${role}’s name`;

/** Naming someone is the next step after adding them, unless the GM is typing and another tab did the adding. */
function useNameFocus(people: { id: string }[]) {
  const earlier = useRef(people.length);
  useLayoutEffect(() => {
    if (people.length > earlier.current && document.activeElement?.matches('.setup button'))
      document.getElementById(people.at(-1)?.id ?? '')?.focus();
    earlier.current = people.length;
  }, [people.length]);
}

function PreparedTerms({ tracker }: { tracker: SceneTracker }) {
  const { scene, prepared } = tracker;
  const fills = Array.from({ length: (scene.persuasion?.size ?? 0) + 1 }, (_, filled) => String(filled));
  // Terms for a larger clock stay in sight, so that they can be moved.
  const whens = new Set([
    ...fills,
    ...Object.keys(prepared).filter((when) => when !== LAST_OFFER),
    LAST_OFFER,
  ]);
  const [isOpen] = useState(Object.keys(prepared).length > 0);
  return (
    <details class="prepared" open={isOpen}>
      <summary>Prepare the Target’s terms</summary>
      <div class="stack">
        <p class="hint">
          Write as many or as few as you like. Terms hold until better ones are earned, and players see them
          only once they are offered. <RuleLink id="negotiation/settling-early" />
        </p>
        {[...whens].map((when) => (
          <TextArea
            key={when}
            label={whenInWords(when, scene.persuasion?.size)}
            {...typing(prepared[when] ?? '', (text) => sendMove(tracker, 'prepareTerms', { when, text }))}
          />
        ))}
      </div>
    </details>
  );
}

export function SceneSetup({
  tracker,
  campaign: {
    head: { cast },
  },
}: PaneProps<SceneTracker>) {
  const { targets, rivals, pcs, timer } = tracker.scene;

  useNameFocus(targets);
  useNameFocus(rivals);
  useNameFocus(pcs);

  const nameField = ({ id }: { id: string }, role: 'pc' | 'npc', text: string) => (
    <SeatPicker key={id} tracker={tracker} cast={cast} seatId={id} role={role} label={text} />
  );
  const written = (field: 'name' | 'stakes') =>
    typing(tracker[field], (text) => sendMove(tracker, 'write', { field, text }));

  return (
    <>
      <Field label="Name of this negotiation" {...written('name')} />
      <Field label="What the Party wants" placeholder="Players see this" {...written('stakes')} />
      <div class="even-buttons">
        <Button onClick={() => sendMove(tracker, 'addTarget')}>Add a Target</Button>
        <Button onClick={() => sendMove(tracker, 'addRival')}>Add a rival</Button>
        <Button onClick={() => sendMove(tracker, 'addPc')}>Add a PC</Button>
        <Button off={!!timer} onClick={() => sendMove(tracker, 'addTimer')}>
          Add a Timer Clock
        </Button>
      </div>
      {targets.map((target, index) => nameField(target, 'npc', label('Target', index, targets)))}
      {rivals.map((rival, index) => (
        <div key={rival.id}>
          {nameField(rival, 'npc', label('Rival', index, rivals))}
          <Toggle
            checked={!!rival.patience}
            onToggle={(separate) => sendMove(tracker, 'separatePatience', { rival: rival.id, separate })}
          >
            Has a separate Patience Clock
          </Toggle>
        </div>
      ))}
      {pcs.map((pc, index) => (
        <div key={pc.id} class="removable">
          {nameField(pc, 'pc', label('PC', index, pcs))}
          <Button
            kind="quiet"
            aria-label={`Remove PC ${index + 1}`}
            onClick={() => sendMove(tracker, 'removePc', pc.id)}
          >
            Remove
          </Button>
        </div>
      ))}
      <SceneOdds tracker={tracker} />
      <PreparedTerms tracker={tracker} />
      <p class="hint">Tap a clock to change its size, fill it by hand, hide it or remove it.</p>
    </>
  );
}
