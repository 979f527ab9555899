// Finds attempts that press the same demand. Under the ruling `several-instigators`, they must share one clock.
import { cite } from '@/rules/outcome.ts';
import { lengthOf } from '@/scene/limits.ts';
import type { AnyTracker } from '../../tracker/fields.ts';
import { callIn, isPlay } from '../../tracker/log.ts';
import { TARGET, type AttemptTracker } from './schema.ts';

export const ONE_CLOCK = cite(
  'Everyone who presses one demand shares one clock and one wait.',
  'influence/declaring',
  'several-instigators',
);

export const HAS_A_CLOCK = 'Has a clock already';

const isAttempt = (tracker: AnyTracker): tracker is AttemptTracker => tracker.kind === 'influence';

const isOpen = (tracker: AttemptTracker) => tracker.attempt.status === 'open' && !callIn(tracker);

const openAttempts = (trackers: AnyTracker[]) =>
  trackers.filter((tracker): tracker is AttemptTracker => isAttempt(tracker) && isOpen(tracker));

/** Letter case, accents, spaces and a closing full stop make no difference to a demand. */
const simplify = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[.!\s]+$/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();

const demands = new WeakMap<AttemptTracker, string>();

/** A key made of the Target and the demand. It is empty until the GM has given both. */
function demandOf(tracker: AttemptTracker): string {
  if (!demands.has(tracker)) {
    const [target, outcome] = [tracker.seats[TARGET], simplify(tracker.scene.stakes)];
    demands.set(tracker, target && outcome ? `${target} ${outcome}` : '');
  }
  return demands.get(tracker) ?? '';
}

// Every row of the list looks for its demand, so the index is cached for each list of trackers.
const indexes = new WeakMap<AnyTracker[], Map<string, AttemptTracker[]>>();

function withDemand(demand: string, trackers: AnyTracker[]) {
  if (!indexes.has(trackers)) {
    const index = new Map<string, AttemptTracker[]>();
    for (const open of openAttempts(trackers)) {
      const same = index.get(demandOf(open));
      if (same) same.push(open);
      else index.set(demandOf(open), [open]);
    }
    indexes.set(trackers, index);
  }
  return indexes.get(trackers)?.get(demand) ?? [];
}

const lastRolledAt = ({ attempt }: AttemptTracker) =>
  Math.max(...[attempt, attempt.setAside].map((kept) => kept?.lastActionAt ?? Number.MIN_SAFE_INTEGER));

/**
 * The other attempt that already holds this demand's clock, if any. Of the open attempts with one demand, the clock
 * belongs to the one rolled on most recently, or else to the oldest.
 */
export function existingAttempt(tracker: AttemptTracker, trackers: AnyTracker[]): AttemptTracker | undefined {
  const demand = demandOf(tracker);
  if (!demand || tracker.isSeparate || !isOpen(tracker)) return undefined;
  const [first] = withDemand(demand, trackers)
    .filter((other) => !(other.isSeparate && other.order > tracker.order))
    .sort((a, b) => lastRolledAt(b) - lastRolledAt(a) || a.order - b.order);
  return first?.id === tracker.id ? undefined : first;
}

/** Whether the GM has written and played nothing in it, apart from the demand that another attempt has too. */
export function holdsOnlyItsDemand({ scene, notes, draft, log }: AttemptTracker) {
  const { stakes, people, roll } = scene;
  const hasMoreText =
    lengthOf(scene) > stakes.length || notes || draft.text || roll.firstAbility || roll.secondAbility;
  return !hasMoreText && people.length === 1 && !log.some(isPlay);
}
