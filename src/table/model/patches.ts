// The difference between two states of a campaign, which is what Undo keeps.
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { head as headSchema, inOrder, type Campaign, type Patch } from './campaign.ts';
import { tracker as trackerSchema, type Tracker } from './kinds.ts';

type Edit = Pick<Extract<Patch, { op: 'edit' }>, 'set' | 'unset' | 'splice'>;

/** Undo leaves `playedAt` and `copied` alone, and a patch holds its change to `log` apart from the other fields. */
const NOT_FIELDS = ['playedAt', 'copied', 'log'];

const isInsidePair = (text: string, at: number) => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** The one stretch in which two texts differ, so that a small edit of long notes takes little room. */
function spliceBetween(from: string, to: string): [at: number, removed: number, inserted: string] {
  const shortest = Math.min(from.length, to.length);
  let at = 0;
  while (at < shortest && from[at] === to[at]) at++;
  if (isInsidePair(from, at)) at--;
  let kept = 0;
  while (kept < shortest - at && from[from.length - 1 - kept] === to[to.length - 1 - kept]) kept++;
  if (kept && isInsidePair(from, from.length - kept)) kept--;
  return [at, from.length - kept - at, to.slice(at, to.length - kept)];
}

export const spliced = (text: string, at: number, removed: number, inserted: string) =>
  text.slice(0, at) + inserted + text.slice(at + removed);

function editOf(from: Record<string, unknown>, to: Record<string, unknown>): Edit {
  const unset = Object.keys(from).filter((key) => !(key in to));
  const edit: Edit = { set: {}, splice: {}, ...(unset.length > 0 && { unset }) };
  for (const [key, value] of Object.entries(to)) {
    const before = from[key];
    if (NOT_FIELDS.includes(key) || dequal(before, value)) continue;
    if (typeof before === 'string' && typeof value === 'string')
      edit.splice[key] = spliceBetween(before, value);
    else edit.set[key] = value;
  }
  return edit;
}

function withEdit<Edited extends { id: string }>(edited: Edited, { set, unset = [], splice }: Edit): Edited {
  const texts = Object.entries(splice).map(([key, change]) => [
    key,
    spliced(String(edited[key as keyof Edited]), ...change),
  ]);
  const kept = Object.entries(edited).filter(([key]) => !unset.includes(key));
  return { ...Object.fromEntries(kept), ...set, ...Object.fromEntries(texts), id: edited.id } as Edited;
}

const changesSomething = ({ set, unset, splice }: Edit) =>
  Object.keys({ ...set, ...unset, ...splice }).length > 0;

function sharedLength<Item>(one: Item[], other: Item[]) {
  const firstChanged = one.findIndex((item, index) => !dequal(item, other[index]));
  return firstChanged < 0 ? one.length : firstChanged;
}

function trackerPatches(from: Tracker | undefined, to: Tracker): Patch[] {
  if (from === to) return [];
  if (!from) return [{ op: 'add', tracker: to }];
  const kept = sharedLength<unknown>(to.log, from.log);
  const patch = { ...editOf(from, to), dropLog: from.log.length - kept, addLog: to.log.slice(kept) };
  return changesSomething(patch) || patch.dropLog || patch.addLog.length
    ? [{ op: 'edit', id: to.id, ...patch }]
    : [];
}

export const byId = <Item extends { id: string }>(items: Item[]) =>
  new Map(items.map((item) => [item.id, item]));

/** The patches that turn `from` into `to`. */
export function diff(from: Campaign, to: Campaign): Patch[] {
  const head = editOf(from.head, to.head);
  const [earlier, later] = [byId(from.trackers), byId(to.trackers)];
  return [
    ...(changesSomething(head) ? [{ op: 'campaign' as const, ...head }] : []),
    ...(dequal(from.lineage, to.lineage) ? [] : [{ op: 'lineage' as const, lineage: to.lineage }]),
    ...to.trackers.flatMap((tracker) => trackerPatches(earlier.get(tracker.id), tracker)),
    ...from.trackers.flatMap(({ id }) => (later.has(id) ? [] : [{ op: 'remove' as const, id }])),
  ];
}

type Patchable = {
  head: { id: string };
  trackers: { id: string; order: number; log: unknown[] }[];
  lineage: string[];
};

/** Applies patches and checks nothing, so it serves the older formats too. */
export function withPatches<State extends Patchable>(state: State, patches: Patch[]): State {
  let { head, lineage } = state;
  const trackers = byId(state.trackers);
  for (const patch of patches) {
    if (patch.op === 'campaign') head = withEdit(head, patch);
    else if (patch.op === 'lineage') ({ lineage } = patch);
    else if (patch.op === 'add') trackers.set(patch.tracker.id, patch.tracker);
    else if (patch.op === 'remove') trackers.delete(patch.id);
    else {
      const tracker = trackers.get(patch.id);
      if (!tracker) continue;
      const log = tracker.log.slice(0, Math.max(0, tracker.log.length - patch.dropLog));
      trackers.set(patch.id, { ...withEdit(tracker, patch), log: [...log, ...patch.addLog] });
    }
  }
  return { ...state, head, lineage, trackers: inOrder([...trackers.values()]) };
}

/** Whether a change could be read back after a reload. Only what has changed is checked, so that a long log costs a tap nothing. */
export function isSound(before: Campaign, after: Campaign) {
  const earlier = byId(before.trackers);
  return (
    v.is(headSchema, after.head) &&
    after.trackers.every((tracker) => {
      const was = earlier.get(tracker.id);
      return (
        was === tracker ||
        v.is(trackerSchema, { ...tracker, log: tracker.log.filter((entry, at) => entry !== was?.log[at]) })
      );
    })
  );
}

/** Null if the result would not be valid, as after a backup was edited by hand. */
export function patched(campaign: Campaign, patches: Patch[]): Campaign | null {
  const after = withPatches(campaign, patches);
  return isSound(campaign, after) ? after : null;
}
