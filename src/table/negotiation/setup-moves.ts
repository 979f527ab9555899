// What the GM changes by hand. A move on something that another tab has just removed does nothing.
import { fill } from '@/rules/clock.ts';
import * as rules from '@/rules/negotiation/index.ts';
import { allow, type Allowed, type Outcome } from '@/rules/outcome.ts';
import { played, type Move } from '../tracker/move.ts';
import { withTyped, type Typed } from '../typing.ts';
import type { SceneTracker } from './schema.ts';
import { citeOdds } from './words.ts';

export type SceneMove<Details = undefined> = Move<SceneTracker, Details>;

const play = (tracker: SceneTracker, label: string, outcome: Outcome<rules.Scene>) =>
  played(label, outcome, (scene) => ({ ...tracker, scene }), 'edit');

const clockWith = ({ scene }: SceneTracker, id: string) =>
  rules.clocksOf(scene).find((clock) => clock.id === id);

/** A Persuasion Clock starts at the size that makes an even scene. */
function withPersuasion(scene: rules.Scene): Allowed<rules.Scene> {
  if (scene.persuasion) return allow(scene);
  const size = rules.evenSize(scene.targets[0]?.patience.size ?? rules.PATIENCE_SIZE, scene.houseRules);
  const { state } = rules.setClock(scene, { kind: 'persuasion' }, rules.emptyClock(size));
  return allow(state, ...citeOdds(state, { kind: 'persuasion' }));
}

const addPersuasion: SceneMove = (tracker) =>
  tracker.scene.persuasion ? null : play(tracker, 'Added a Persuasion Clock', withPersuasion(tracker.scene));

/** The rules give a Timer no size, so it starts as large as Patience. */
const addTimer: SceneMove = (tracker) => {
  const { scene } = tracker;
  const added = rules.setClock(scene, { kind: 'timer' }, rules.emptyClock(rules.PATIENCE_SIZE));
  return scene.timer ? null : play(tracker, 'Added a Timer Clock', added);
};

const fillClock: SceneMove<{ clock: string; filled: number }> = (tracker, { clock, filled }) => {
  const found = clockWith(tracker, clock);
  if (!found) return null;
  const set = fill(rules.emptyClock(found.clock.size), filled);
  return play(tracker, 'Set a clock by hand', rules.setClock(tracker.scene, found.ref, set));
};

const resizeClock: SceneMove<{ clock: string; size: number }> = (tracker, { clock, size }) => {
  const found = clockWith(tracker, clock);
  return found ? play(tracker, 'Sized a clock', rules.resizeClock(tracker.scene, found.ref, size)) : null;
};

export const isRemovable = (scene: rules.Scene, { kind }: rules.ClockRef) =>
  kind !== 'patience' || scene.targets.length > 1;

const removeClock: SceneMove<string> = (tracker, clock) => {
  const found = clockWith(tracker, clock);
  if (!found || !isRemovable(tracker.scene, found.ref)) return null;
  return play(tracker, 'Removed a clock', rules.removeClock(tracker.scene, found.ref));
};

const separatePatience: SceneMove<{ rival: string; separate: boolean }> = (
  tracker,
  { rival, separate },
  setting,
) => {
  const { scene } = tracker;
  const ref = { kind: 'rival-patience', index: rules.indexOf(scene.rivals, rival) } as const;
  if (ref.index < 0 || !!rules.clockAt(scene, ref) === separate) return null;
  if (!separate) return removeClock(tracker, rules.clockId(scene, ref), setting);
  const added = rules.setClock(scene, ref, rules.emptyClock(rules.PATIENCE_SIZE));
  // A hidden rival must not appear through a second clock.
  const isHidden = tracker.hidden.includes(rules.clockId(scene, { ...ref, kind: 'rival-persuasion' }));
  const hidden = isHidden ? [...tracker.hidden, rules.clockId(scene, ref)] : tracker.hidden;
  return play({ ...tracker, hidden }, 'Added a clock', added);
};

const addTarget: SceneMove = (tracker) => play(tracker, 'Added a Target', rules.addTarget(tracker.scene));

const addRival: SceneMove = (tracker) => {
  const sized = withPersuasion(tracker.scene);
  const { state, because } = rules.addRival(sized.state);
  return play(tracker, 'Added a rival', allow(state, ...because, ...sized.because));
};

// The list of PCs is no rule's business, so it stays out of the log.
const addPc: SceneMove = (tracker) => ({
  tracker: { ...tracker, scene: rules.addPc(tracker.scene) },
  label: 'Added a PC',
});

const removePc: SceneMove<string> = (tracker, pc) => {
  const pcs = tracker.scene.pcs.filter(({ id }) => id !== pc);
  return { tracker: { ...tracker, scene: { ...tracker.scene, pcs } }, label: 'Removed a PC' };
};

const type: SceneMove<{ field: 'name' | 'terms'; typed: Typed }> = (tracker, { field, typed }) => ({
  tracker: { ...tracker, [field]: withTyped(tracker[field], typed) },
  label: `Edited the ${field}`,
});

export const SETUP_MOVES = {
  addPersuasion,
  addTimer,
  fillClock,
  resizeClock,
  removeClock,
  separatePatience,
  addTarget,
  addRival,
  addPc,
  removePc,
  type,
};
