// What the GM changes by hand. A move on something that another tab has just removed does nothing.
import { fill } from '@/rules/clock.ts';
import * as rules from '@/rules/negotiation/index.ts';
import { allow, type Allowed, type Outcome } from '@/rules/outcome.ts';
import { pinned, withCue } from '@/scene/cues.ts';
import { movedByRules, type NegotiationMove } from './rules-move.ts';
import type { NegotiationTracker } from './schema.ts';

const edited = (
  tracker: NegotiationTracker,
  what: string,
  transition: (scene: rules.Negotiation) => Outcome<rules.Negotiation>,
) => movedByRules(tracker, { type: 'edit', what }, transition);

const clockWith = ({ scene }: NegotiationTracker, id: string) =>
  rules.clocksOf(scene).find((clock) => clock.id === id);

/** Terms of format 3 do not say what size they were written for, so that is noted before it changes. */
const withTermsPinned = (tracker: NegotiationTracker): NegotiationTracker => ({
  ...tracker,
  prepared: pinned(tracker.prepared, tracker.scene.persuasion?.size),
});

/** A Persuasion Clock starts at the size that makes an even scene. */
function withPersuasion(scene: rules.Negotiation): Allowed<rules.Negotiation> {
  if (scene.persuasion) return allow(scene);
  const size = rules.evenSize(scene.targets[0]?.patience.size ?? rules.PATIENCE_SIZE, scene.houseRules);
  return rules.setClock(scene, { kind: 'persuasion' }, rules.emptyClock(size));
}

const addPersuasion: NegotiationMove = (tracker) =>
  tracker.scene.persuasion ? null : edited(tracker, 'Added a Persuasion Clock', withPersuasion);

/** The rules give a Timer no size, so it starts as large as Patience. */
const addTimer: NegotiationMove = (tracker) => {
  const timer = rules.emptyClock(rules.PATIENCE_SIZE);
  return tracker.scene.timer
    ? null
    : edited(tracker, 'Added a Timer Clock', (scene) => rules.setClock(scene, { kind: 'timer' }, timer));
};

const fillClock: NegotiationMove<{ clock: string; filled: number }> = (tracker, { clock, filled }) => {
  const found = clockWith(tracker, clock);
  if (!found) return null;
  const set = fill(rules.emptyClock(found.clock.size), filled);
  return edited(tracker, 'Set a clock by hand', (scene) => rules.setClock(scene, found.ref, set));
};

const resizeClock: NegotiationMove<{ clock: string; size: number }> = (tracker, { clock, size }) => {
  const found = clockWith(tracker, clock);
  return found
    ? edited(withTermsPinned(tracker), 'Sized a clock', (scene) => rules.resizeClock(scene, found.ref, size))
    : null;
};

/** Takes sizes that the table has offered for `pcs`, in one step. */
const resizeRace: NegotiationMove<Partial<rules.Race>> = (tracker, { patience, persuasion, rival, pcs }) =>
  edited(
    { ...withTermsPinned(tracker), plan: { ...tracker.plan, ...(pcs && { pcs }) } },
    'Took the suggested sizes',
    (scene) => {
      const sizes: Record<string, number | undefined> = { patience, persuasion, 'rival-persuasion': rival };
      return rules.clocksOf(scene).reduce((before, { ref }) => {
        const size = sizes[ref.kind];
        if (!size) return before;
        const { state, because } = rules.resizeClock(before.state, ref, size);
        return allow(state, ...before.because, ...because);
      }, allow(scene));
    },
  );

export const isRemovable = (scene: rules.Negotiation, { kind }: rules.ClockRef) =>
  kind !== 'patience' || scene.targets.length > 1;

const removeClock: NegotiationMove<string> = (tracker, clock) => {
  const found = clockWith(tracker, clock);
  if (!found || !isRemovable(tracker.scene, found.ref)) return null;
  return edited(tracker, 'Removed a clock', (scene) => rules.removeClock(scene, found.ref));
};

const separatePatience: NegotiationMove<{ rival: string; separate: boolean }> = (
  tracker,
  { rival, separate },
  setting,
) => {
  const { scene } = tracker;
  const ref = { kind: 'rival-patience', index: rules.indexOf(scene.rivals, rival) } as const;
  if (ref.index < 0 || !!rules.clockAt(scene, ref) === separate) return null;
  if (!separate) return removeClock(tracker, rules.clockId(scene, ref), setting);
  return edited(tracker, 'Added a clock', (marked) =>
    rules.setClock(marked, ref, rules.emptyClock(rules.PATIENCE_SIZE)),
  );
};

const addTarget: NegotiationMove = (tracker) => edited(tracker, 'Added a Target', rules.addTarget);

const addRival: NegotiationMove = (tracker) =>
  edited(tracker, 'Added a rival', (scene) => {
    const sized = withPersuasion(scene);
    const { state, because } = rules.addRival(sized.state);
    return allow(state, ...because, ...sized.because);
  });

// The list of PCs is no rule's business, so it stays out of the log.
const addPc: NegotiationMove = (tracker) => ({
  tracker: { ...tracker, scene: rules.addPc(tracker.scene) },
  label: 'Added a PC',
});

const removePc: NegotiationMove<string> = (tracker, pc) => {
  const pcs = tracker.scene.pcs.filter(({ id }) => id !== pc);
  return { tracker: { ...tracker, scene: { ...tracker.scene, pcs } }, label: 'Removed a PC' };
};

const write: NegotiationMove<{ field: 'name' | 'stakes' | 'terms'; text: string }> = (
  tracker,
  { field, text },
) => ({
  tracker: { ...tracker, [field]: text },
  label: `Edited the ${field}`,
});

/** `when` is a cue's key. */
const prepareTerms: NegotiationMove<{ when: string; text: string }> = (tracker, { when, text }) => ({
  tracker: { ...tracker, prepared: withCue(tracker.prepared, when, text) },
  label: 'Prepared terms',
});

export const SETUP_MOVES = {
  addPersuasion,
  addTimer,
  fillClock,
  resizeClock,
  resizeRace,
  removeClock,
  separatePatience,
  addTarget,
  addRival,
  addPc,
  removePc,
  write,
  prepareTerms,
};
