import { shortened } from '@/rules/words.ts';
import type { Campaign, History, Step } from './campaign.ts';
import { titleInSentence, titleOf } from './kinds.ts';
import { byId, diff, patched } from './patches.ts';
import { revealingNothing } from './visibility.ts';

export type Direction = keyof History;

export const MOST_STEPS = 100;
export const MOST_CHARACTERS = 500_000;

const sizes = new WeakMap<Step, number>();

function sizeOf(step: Step) {
  if (!sizes.has(step)) sizes.set(step, JSON.stringify(step).length);
  return sizes.get(step) ?? 0;
}

/** Drops the oldest steps to fit the limits. The latest is kept whatever its size, so a slip can always be undone. */
function bounded(steps: Step[]): Step[] {
  let room = MOST_CHARACTERS;
  const lastDropped = steps.findLastIndex((step) => (room -= sizeOf(step)) < 0);
  return steps.slice(Math.min(lastDropped + 1, steps.length - 1)).slice(-MOST_STEPS);
}

/**
 * Returns `after` with an undo step that leads back to `before`. A change with the same id as the latest step is merged
 * into that step, which is how a run of keystrokes becomes one Undo.
 */
export function record(before: Campaign, after: Campaign, step: Omit<Step, 'patches'>): Campaign {
  const { undo, redo } = before.history;
  const latest = undo.at(-1);
  const start = (latest?.id === step.id && !redo.length && patched(before, latest.patches)) || before;
  const patches = diff(after, start);
  if (start === before && !patches.length) return before;
  const earlier = start === before ? undo : undo.slice(0, -1);
  const steps = patches.length ? [...earlier, { ...step, patches }] : earlier;
  return { ...after, history: { undo: bounded(steps), redo: [] } };
}

/**
 * If Undo or Redo changes the log above the line "Copied to here", the line moves up to the first changed entry, so
 * that the next copy for a chat does not skip it.
 */
function withCopiedLinesKeptTrue(before: Campaign, after: Campaign): Campaign {
  const earlier = byId(before.trackers);
  const trackers = after.trackers.map((tracker) => {
    const was = earlier.get(tracker.id);
    if (!was || was === tracker) return tracker;
    const changed = was.log.slice(0, was.copied).findIndex(({ id }, at) => id !== tracker.log[at]?.id);
    return changed < 0 ? tracker : { ...tracker, copied: changed };
  });
  return { ...after, trackers };
}

/**
 * Undoes or redoes one step, or returns null if the step is damaged. Undo never reveals anything to the players, and
 * `keptHidden` is true if something stayed hidden for that reason. `wasPosted` is true if the step changed entries that
 * had been copied for a chat.
 */
export function travel(
  campaign: Campaign,
  direction: Direction,
): { campaign: Campaign; keptHidden: boolean; wasPosted: boolean } | null {
  const { undo, redo } = campaign.history;
  const step = campaign.history[direction].at(-1);
  const arrived = step && patched(campaign, step.patches);
  if (!arrived) return null;
  const exact = withCopiedLinesKeptTrue(campaign, arrived);
  const moved = direction === 'undo' ? revealingNothing(campaign, exact) : exact;
  const back = { ...step, patches: diff(moved, campaign) };
  const history =
    direction === 'undo'
      ? { undo: undo.slice(0, -1), redo: [...redo, back] }
      : { undo: [...undo, back], redo: redo.slice(0, -1) };
  return {
    campaign: { ...moved, history },
    keptHidden: diff(moved, exact).length > 0,
    wasPosted: exact.trackers.some((tracker, at) => tracker !== arrived.trackers[at]),
  };
}

const LONGEST_LABEL = 60;

/** A step's label, and the title of the tracker that it changes or brings back. */
export function nameOfStep({ head, trackers }: Campaign, { label, trackerId, patches }: Step) {
  const added = patches.flatMap((patch) => (patch.op === 'add' ? [patch.tracker] : []));
  const tracker = [...added, ...trackers].find(({ id }) => id === trackerId);
  const title = tracker ? titleInSentence(titleOf(tracker, head.cast)) : '';
  return { label: shortened(label, LONGEST_LABEL), tracker: shortened(title, LONGEST_LABEL) };
}
