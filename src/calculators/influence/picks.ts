// The chapter's calculators describe one attempt, so a pick in one can bear on another. It never does so in silence.
import { $inputs } from '@/house-rules/in-force.ts';
import {
  action,
  approach,
  approachIn,
  segments,
  waitingClockInputs,
  weightInput,
} from '@/lib/inputs/influence.ts';
import { valueOf } from '@/lib/inputs/input.ts';
import type { RuleId } from '@/rules/ids.ts';
import {
  ACTIONS,
  counterpart,
  formatSegments,
  segmentsFor,
  type Action,
  type Approach,
} from '@/rules/influence/index.ts';
import { $knockOn, setInputs, withInputs, type InputChange } from '../shared/query.ts';

const pickedAction = (query: URLSearchParams) =>
  query.has(action.name) ? valueOf(query, action) : undefined;

/** The size of the clock that the Cooldown calculator shows. */
export function waitingSegments(query: URLSearchParams) {
  const weight = valueOf(query, waitingClockInputs(query).weight);
  return weight && segmentsFor(approachIn(query), weight);
}

/** An action that was picked turns into its counterpart: deceive becomes bluff. */
export function approachChanges(query: URLSearchParams, chosen: Approach): InputChange[] {
  const picked = pickedAction(query);
  return [
    [approach, chosen],
    [action, picked ? counterpart(picked, chosen) : query.get(action.name)],
  ];
}

/** Cooldown goes back to following the clock. */
export const weightChanges = (chosen: Approach, row: string): InputChange[] => [
  [weightInput(chosen), row],
  [segments, null],
];

/** The picks as they would be with this approach's clock as the attempt's. */
export const focusedOn = (query: URLSearchParams, chosen: Approach) =>
  withInputs(query, [...approachChanges(query, chosen), [segments, null]]);

/** Makes a pick in the calculator of `rule`, and says there which earlier picks had to give way. */
export function pick(rule: RuleId, changes: InputChange[]) {
  const before = $inputs.get();
  setInputs(changes);
  const after = $inputs.get();

  const [was, now] = [pickedAction(before), pickedAction(after)];
  const [sizeWas, size] = [waitingSegments(before), waitingSegments(after)];
  const resized = before.has(segments.name) && size !== undefined && size !== sizeWas;
  const sentences = [
    was !== now && `Your Social Action changed from ${was} to ${now}, to suit ${approachIn(after)}.`,
    resized && `Cooldown now uses ${formatSegments(size)} too.`,
  ].filter(Boolean);
  if (sentences.length) $knockOn.set({ rule, says: sentences.join(' ') });
}

export const pickAction = (chosen: Action) =>
  setInputs([
    [approach, ACTIONS[chosen].approach],
    [action, chosen],
  ]);

/** Under Cooldown the size is a choice of its own, so it stays as it is. */
export function pickWaitingApproach(chosen: Approach) {
  const query = $inputs.get();
  const changes = approachChanges(query, chosen);
  const size = waitingSegments(query);
  if (size !== undefined && size !== waitingSegments(withInputs(query, changes)))
    changes.push([segments, String(size)]);
  pick('influence/cooldown', changes);
}
