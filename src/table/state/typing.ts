// Unbroken typing in one field is one step of Undo.
import type { Request } from '../model/actions.ts';
import { send } from './campaigns.ts';
import { newId } from './saves.ts';

const PAUSE_MS = 5000;

/** The id of the step that each field's keystrokes are joining. */
const steps = new WeakMap<EventTarget, { id: string; at: number }>();

/** A step ends before anything that could wipe out what it wrote: leaving the field, a pause, or typing over a selection. */
export function watchTyping() {
  addEventListener('focusout', ({ target }) => target && steps.delete(target));
  addEventListener('beforeinput', ({ target, timeStamp: at }) => {
    const field = target as HTMLInputElement;
    const step = steps.get(field);
    const goesOn = step && field.selectionStart === field.selectionEnd && at - step.at <= PAUSE_MS;
    steps.set(field, { id: goesOn ? step.id : newId(), at });
  });
}

/** The props of a text field that shows `value`. `ask` gives the change that a text asks for, if it asks for one. */
export const typing = (value: string, ask: (text: string) => Request | null) => ({
  value,
  onText(text: string, field?: EventTarget) {
    const request = ask(text);
    if (request) send(request, field && steps.get(field)?.id);
  },
});
