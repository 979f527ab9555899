import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Person } from '@/rules/negotiation/index.ts';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import type { Seat } from '../tracker/seats.ts';
import { NameField } from '../ui/controls/NameField.tsx';
import { Toggle } from '../ui/controls/Toggle.tsx';
import { move, typing } from '../ui/state/taps.ts';
import type { SceneTracker } from './schema.ts';

const label = (role: string, index: number, list: unknown[]) =>
  list.length > 1 ? `${role} ${index + 1}’s name` : `${role}’s name`;

/** Naming someone is the next step after adding them, unless the GM is typing and another tab did the adding. */
function useNameFocus(people: Person[]) {
  const earlier = useRef(people.length);
  useLayoutEffect(() => {
    if (people.length > earlier.current && document.activeElement?.matches('.setup button'))
      document.getElementById(people.at(-1)?.id ?? '')?.focus();
    earlier.current = people.length;
  }, [people.length]);
}

export function SceneSetup({ tracker }: { tracker: SceneTracker }) {
  const { targets, rivals, pcs, timer } = tracker.scene;

  useNameFocus(targets);
  useNameFocus(rivals);
  useNameFocus(pcs);

  const nameField = ({ id, name }: Person, role: Seat['role'], text: string) => (
    <NameField key={id} tracker={tracker} seat={{ id, name, role }} label={text} />
  );

  return (
    <>
      <Field
        label="Name of this negotiation"
        {...typing(tracker.name, (typed) => move(tracker, 'type', { field: 'name', typed }))}
      />
      <div class="even-buttons">
        <Button onClick={() => move(tracker, 'addTarget')}>Add a Target</Button>
        <Button onClick={() => move(tracker, 'addRival')}>Add a rival</Button>
        <Button onClick={() => move(tracker, 'addPc')}>Add a PC</Button>
        <Button off={!!timer} onClick={() => move(tracker, 'addTimer')}>
          Add a Timer Clock
        </Button>
      </div>
      {targets.map((target, index) => nameField(target, 'npc', label('Target', index, targets)))}
      {rivals.map((rival, index) => (
        <div key={rival.id}>
          {nameField(rival, 'npc', label('Rival', index, rivals))}
          <Toggle
            checked={!!rival.patience}
            onToggle={(separate) => move(tracker, 'separatePatience', { rival: rival.id, separate })}
          >
            Has a separate Patience Clock
          </Toggle>
        </div>
      ))}
      {pcs.map((pc, index) => (
        <div key={pc.id} class="with-button">
          {nameField(pc, 'pc', label('PC', index, pcs))}
          <Button aria-label={`Remove PC ${index + 1}`} onClick={() => move(tracker, 'removePc', pc.id)}>
            Remove
          </Button>
        </div>
      ))}
      <p class="hint">Tap a clock to change its size, fill it by hand, hide it or remove it.</p>
    </>
  );
}
