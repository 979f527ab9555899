// Unbroken typing in one field is one step of Undo.
import type { Request } from '../model/actions.ts';
import { send } from './campaigns.ts';
import { newId } from './saves.ts';

const PAUSE_MS = 5000;

/** The id of the step that each field's keystrokes are joining. */
const steps = new WeakMap<EventTarget, { id: string; at: number }>();

/**
 * Starts a new step of Undo when the GM leaves the field, pauses or types over a selection, so that Undo can bring back
 * text which the next typing erases.
 */
export function watchTyping() {
  addEventListener('focusout', ({ target }) => target && steps.delete(target));
  addEventListener('beforeinput', ({ target, timeStamp: at }) => {
    const field = target as HTMLInputElement;
    const step = steps.get(field);
    const goesOn = step && field.selectionStart === field.selectionEnd && at - step.at <= PAUSE_MS;
    steps.set(field, { id: goesOn ? step.id : newId(), at });
  });
}

/** The props of a text field that shows `value`. `ask` turns the typed text into a request, or null to send nothing. */
export const typing = (value: string, ask: (text: string) => Request | null) => ({
  value,
  onText(text: string, field?: EventTarget) {
    const request = ask(text);
    if (request) send(request, field && steps.get(field)?.id);
  },
});
