// What the controls call. Each makes an action for the model.
import type { Action, MovesOf, Request } from '../model/actions.ts';
import type { CastChange } from '../model/cast-changes.ts';
import type { Direction } from '../model/history.ts';
import { KINDS, type KindId, type Tracker } from '../model/kinds.ts';
import { runAgain } from '../model/run-again.ts';
import { $campaign, send } from './campaigns.ts';
import { tell } from './notices.ts';
import { $writing, $place, goTo } from './place.ts';
import { newId } from './saves.ts';

type DetailsOf<Made> = Made extends (tracker: never, details: infer Details, setting: never) => unknown
  ? Details
  : never;
type Given<Made> = undefined extends DetailsOf<Made> ? [] : [details: DetailsOf<Made>];

export const moveOn = <Id extends KindId, Name extends keyof MovesOf<Id> & string>(
  tracker: { kind: Id; id: string },
  move: Name,
  ...[details]: Given<MovesOf<Id>[Name]>
): Request => ({ type: 'move', trackerId: tracker.id, move, details });

export const sendMove = <Id extends KindId, Name extends keyof MovesOf<Id> & string>(
  tracker: { kind: Id; id: string },
  move: Name,
  ...details: Given<MovesOf<Id>[Name]>
) => void send(moveOn(tracker, move, ...details));

export const changeCast = (change: CastChange) => send({ type: 'cast', change });

export const openTracker = (id: string | null, how?: 'replaceState') =>
  goTo({ campaign: $campaign.get().head.id, tracker: id }, how);

type Addition = Omit<Extract<Action, { type: 'add' }>, 'id' | 'type'>;

export function addTracker(addition: Addition, how?: 'replaceState') {
  const id = newId();
  send({ type: 'add', ...addition }, id);
  openTracker(addition.replaces ?? id, how);
}

export function startTracker(kind: KindId) {
  addTracker({ label: KINDS[kind].started, tracker: KINDS[kind].begin($campaign.get().head) });
  // A new attempt opens on its start screen, because the GM must weigh the demand before the first roll.
  $writing.set(kind === 'influence' ? 'start' : null);
}

export function writeOwn(kind: KindId) {
  addTracker(
    { label: 'Began to write a scene', tracker: KINDS[kind].begin($campaign.get().head) },
    'replaceState',
  );
  $writing.set('scene');
}

export function startAgain(tracker: Tracker) {
  addTracker({ label: 'Made a copy to run again', tracker: runAgain(tracker, $campaign.get()) });
}

/** `next` is the tracker to open in its place. */
export function deleteTracker({ id }: Tracker, next: string | null = null) {
  send({ type: 'delete', trackerId: id });
  openTracker(next, 'replaceState');
}

/** Takes the step that the control named, and shows the tracker that it changed. */
export function travel(direction: Direction, { id, trackerId }: { id: string; trackerId: string | null }) {
  const report = send({ type: 'travel', direction, stepId: id });
  if (!trackerId) return;
  if ($campaign.get().trackers.some((tracker) => tracker.id === trackerId)) openTracker(trackerId);
  else if ($place.get().tracker === trackerId) openTracker(null, 'replaceState');
  tell(report);
}
