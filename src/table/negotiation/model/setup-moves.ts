// What the GM changes by hand. A move on something that another tab has just removed does nothing.
import { fill, MAX_CLOCK_SIZE, reading } from '@/rules/clock.ts';
import * as rules from '@/rules/negotiation/index.ts';
import { allow, type Allowed, type Outcome } from '@/rules/outcome.ts';
import { countedAlike, placed } from '@/scene/cues.ts';
import type { Sizes } from '@/planner/plan.ts';
import { sizesInWords } from '@/planner/words.ts';
import { seatMark } from '../../tracker/log.ts';
import { withNamedSeats } from './seats.ts';
import { withScene } from '../../tracker/scene.ts';
import { betterSizes } from '@/planner/sizes.ts';
import { pcsIn, planOf } from './scene.ts';
import { successesIn } from './terms.ts';
import { movedByRules, type NegotiationMove } from './rules-move.ts';
import type { NegotiationTracker } from './schema.ts';

const edited = (
  tracker: NegotiationTracker,
  what: string,
  transition: (negotiation: rules.Negotiation) => Outcome<rules.Negotiation>,
) => movedByRules(tracker, { type: 'edit', what }, transition);

/**
 * Finds a clock by id. Its name holds a seat's mark instead of its owner's name, because the name goes into the log.
 */
const clockWith = ({ negotiation }: NegotiationTracker, id: string) =>
  rules.clocksOf(withNamedSeats(negotiation, seatMark)).find((clock) => clock.id === id);

/** Records that the scene is now planned for the PCs who are in it, because the GM saw their odds while resizing. */
function replanned(tracker: NegotiationTracker) {
  const pcs = pcsIn(tracker);
  return pcs && tracker.scene.party.pcs
    ? withScene(tracker, { party: { ...tracker.scene.party, pcs } })
    : tracker;
}

/**
 * The size of a new Persuasion Clock. It makes an even scene, but is larger if the prepared terms need more sections,
 * or if the successes so far would fill it.
 */
function firstPersuasionSize(tracker: NegotiationTracker) {
  const { targets, houseRules } = tracker.negotiation;
  const even = rules.evenSize(targets[0]?.patience.size ?? rules.PATIENCE_SIZE, houseRules);
  const best = placed(tracker.scene.cues, 'terms').at(-1)?.place ?? 0;
  return Math.min(MAX_CLOCK_SIZE, Math.max(even, best, successesIn(tracker) + 1));
}

/** Gives the Party a Persuasion Clock if it has none, and then makes another change. */
function withPersuasion(
  tracker: NegotiationTracker,
  what: string,
  then: (negotiation: rules.Negotiation) => Allowed<rules.Negotiation>,
  size = firstPersuasionSize(tracker),
) {
  if (tracker.negotiation.persuasion) return edited(tracker, what, then);
  return edited(
    withScene(tracker, { cues: countedAlike(tracker.scene.cues, 'terms', size) }),
    what,
    (negotiation) => {
      const sized = rules.setClock(negotiation, { kind: 'persuasion' }, rules.emptyClock(size));
      const { state, because } = then(sized.state);
      return allow(state, ...because, ...sized.because);
    },
  );
}

const addPersuasion: NegotiationMove<number | undefined> = (tracker, size) =>
  tracker.negotiation.persuasion ? null : withPersuasion(tracker, 'Added a Persuasion Clock', allow, size);

/** The rules give a Timer no size, so it starts as large as Patience. */
const addTimer: NegotiationMove = (tracker) => {
  const timer = rules.emptyClock(rules.PATIENCE_SIZE);
  return tracker.negotiation.timer
    ? null
    : edited(tracker, 'Added a Timer Clock', (negotiation) =>
        rules.setClock(negotiation, { kind: 'timer' }, timer),
      );
};

const fillClock: NegotiationMove<{ clock: string; filled: number }> = (tracker, { clock, filled }) => {
  const found = clockWith(tracker, clock);
  if (!found) return null;
  const set = fill(rules.emptyClock(found.clock.size), filled);
  return edited(tracker, `Set ${found.name} to ${reading(set)}`, (negotiation) =>
    rules.setClock(negotiation, found.ref, set),
  );
};

const resizeClock: NegotiationMove<{ clock: string; size: number }> = (tracker, { clock, size }) => {
  const found = clockWith(tracker, clock);
  return found
    ? edited(
        clock === 'timer' ? tracker : replanned(tracker),
        `Resized ${found.name} to ${size}`,
        (negotiation) => rules.resizeClock(negotiation, found.ref, size),
      )
    : null;
};

function withSizes(start: Allowed<rules.Negotiation>, { patience, persuasion, rival }: Sizes) {
  const sizes: Record<string, number | undefined> = { patience, persuasion, 'rival-persuasion': rival };
  return rules.clocksOf(start.state).reduce((before, { ref }) => {
    const size = sizes[ref.kind];
    if (!size) return before;
    const { state, because } = rules.resizeClock(before.state, ref, size);
    return allow(state, ...before.because, ...because);
  }, start);
}

/** Applies, in one step, the sizes that the table suggested for a Party of `pcs`. */
const resizeRace: NegotiationMove<Sizes & { pcs?: number }> = (tracker, { pcs, ...sizes }) =>
  edited(
    pcs ? withScene(tracker, { party: { ...tracker.scene.party, pcs } }) : tracker,
    `Resized to ${sizesInWords(sizes)}`,
    (negotiation) => withSizes(allow(negotiation), sizes),
  );

export const isRemovable = (negotiation: rules.Negotiation, { kind }: rules.ClockRef) =>
  kind !== 'patience' || negotiation.targets.length > 1;

const removeClock: NegotiationMove<string> = (tracker, clock) => {
  const found = clockWith(tracker, clock);
  if (!found || !isRemovable(tracker.negotiation, found.ref)) return null;
  return edited(tracker, `Removed the clock for ${found.name}`, (negotiation) =>
    rules.removeClock(negotiation, found.ref),
  );
};

const separatePatience: NegotiationMove<{ rival: string; separate: boolean }> = (
  tracker,
  { rival, separate },
  setting,
) => {
  const { negotiation } = tracker;
  const ref = { kind: 'rival-patience', index: rules.indexOf(negotiation.rivals, rival) } as const;
  if (ref.index < 0 || !!rules.clockAt(negotiation, ref) === separate) return null;
  if (!separate) return removeClock(tracker, rules.clockId(negotiation, ref), setting);
  return edited(tracker, `Gave ${seatMark(rival)} a Patience Clock`, (marked) =>
    rules.setClock(marked, ref, rules.emptyClock(rules.PATIENCE_SIZE)),
  );
};

const addTarget: NegotiationMove = (tracker) => edited(tracker, 'Added a Target', rules.addTarget);

const addRival: NegotiationMove<number | undefined> = (tracker, size) =>
  withPersuasion(tracker, 'Added a rival', rules.addRival, size);

/**
 * Adds a rival before the first roll. For the first rival, it also resizes the clocks if the planner has better sizes.
 */
const addRivalToRace: NegotiationMove = (tracker, _, setting) => {
  const added = addRival(tracker, undefined, setting);
  const plan = planOf(tracker);
  if (!added || 'refused' in added || !plan.ok || tracker.negotiation.rivals.length) return added;
  const { persuasion, rivals } = added.tracker.negotiation;
  const race = { ...plan.value.sizes, persuasion: persuasion?.size, rival: rivals[0]?.persuasion.size };
  const sizes = betterSizes({ ...plan.value, sizes: race })?.sizes;
  if (!sizes) return added;
  return withPersuasion(
    replanned(tracker),
    `Added a rival, and resized to ${sizesInWords(sizes)}`,
    (negotiation) => withSizes(rules.addRival(negotiation), sizes),
  );
};

// Adding or removing a PC is no event of the rules, so it is a step of Undo but is not logged.
const addPc: NegotiationMove = (tracker) => ({
  tracker: { ...tracker, negotiation: rules.addPc(tracker.negotiation) },
  label: 'Added a PC',
});

const removePc: NegotiationMove<string> = (tracker, pc) => {
  const pcs = tracker.negotiation.pcs.filter(({ id }) => id !== pc);
  return { tracker: { ...tracker, negotiation: { ...tracker.negotiation, pcs } }, label: 'Removed a PC' };
};

const writeTerms: NegotiationMove<string> = (tracker, terms) => ({
  tracker: { ...tracker, terms },
  label: 'Edited the terms',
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
  addRivalToRace,
  addPc,
  removePc,
  writeTerms,
};
