// What the controls call. Each makes an action for the model.
import type { Action, MovesOf } from '../model/actions.ts';
import type { CastChange } from '../model/cast-changes.ts';
import type { Direction } from '../model/history.ts';
import { KINDS, type KindId, type Tracker } from '../model/kinds.ts';
import { runAgain } from '../model/run-again.ts';
import { $campaign, send } from './campaigns.ts';
import { tell } from './notices.ts';
import { $isSceneOpen, $place, goTo } from './place.ts';
import { newId } from './saves.ts';

type DetailsOf<Made> = Made extends (tracker: never, details: infer Details, setting: never) => unknown
  ? Details
  : never;
type Given<Made> = undefined extends DetailsOf<Made> ? [] : [details: DetailsOf<Made>];

export function sendMove<Id extends KindId, Name extends keyof MovesOf<Id> & string>(
  tracker: { kind: Id; id: string },
  name: Name,
  ...[details]: Given<MovesOf<Id>[Name]>
) {
  send({ id: typingStep ?? newId(), type: 'move', trackerId: tracker.id, move: name, details });
}

const PAUSE_MS = 5000;
let typingRun: string | undefined;
let lastKeyAt = 0;
/** Set only while a keystroke is being handled. */
let typingStep: string | undefined;

/** A step of typing ends before anything that could wipe out what it wrote: leaving the field, a pause, or typing over a selection. */
export function watchTyping() {
  addEventListener('focusout', () => (typingRun = undefined));
  addEventListener('beforeinput', ({ target, timeStamp }) => {
    const { selectionStart, selectionEnd } = target as HTMLInputElement;
    if (selectionStart !== selectionEnd || timeStamp - lastKeyAt > PAUSE_MS) typingRun = undefined;
    lastKeyAt = timeStamp;
  });
}

/** The props of a text field that shows `value`. Unbroken typing in it is one step. */
export const typing = (value: string, take: (text: string) => void) => ({
  value,
  onText(text: string) {
    typingStep = typingRun ??= newId();
    take(text);
    typingStep = undefined;
  },
});

export const renameCampaign = (name: string) => send({ id: typingStep ?? newId(), type: 'rename', name });

export const changeCast = (made: CastChange) =>
  send({ id: typingStep ?? newId(), type: 'cast', change: made });

export const openTracker = (id: string | null, how?: 'replaceState') =>
  goTo({ campaign: $campaign.get().head.id, tracker: id }, how);

type Addition = Omit<Extract<Action, { type: 'add' }>, 'id' | 'type'>;

export function addTracker(addition: Addition, how?: 'replaceState') {
  const id = newId();
  send({ id, type: 'add', ...addition });
  openTracker(addition.replaces ?? id, how);
}

export function startTracker(kind: KindId) {
  addTracker({ label: KINDS[kind].started, tracker: KINDS[kind].begin($campaign.get().head) });
  // An attempt cannot be played until its demand is weighed.
  $isSceneOpen.set(kind === 'influence');
}

export function writeOwn(kind: KindId) {
  addTracker(
    { label: 'Began to write a scene', tracker: KINDS[kind].begin($campaign.get().head) },
    'replaceState',
  );
  $isSceneOpen.set(true);
}

export function startAgain(tracker: Tracker) {
  addTracker({ label: 'Made a copy to run again', tracker: runAgain(tracker, $campaign.get()) });
}

/** `next` is the tracker to open in its place. */
export function deleteTracker({ id }: Tracker, next: string | null = null) {
  send({ id: newId(), type: 'delete', trackerId: id });
  openTracker(next, 'replaceState');
}

/** Takes the step that the control named, and shows the tracker that it changed. */
export function travel(direction: Direction, { id, trackerId }: { id: string; trackerId: string | null }) {
  const report = send({ id: newId(), type: 'travel', direction, stepId: id });
  if (!trackerId) return;
  if ($campaign.get().trackers.some((tracker) => tracker.id === trackerId)) openTracker(trackerId);
  else if ($place.get().tracker === trackerId) openTracker(null, 'replaceState');
  tell(report);
}
