import {
  act,
  formatDuration,
  hasGivenIn,
  playableAside,
  RESULTS,
  timeToLapse,
  waitLeft,
  type Action,
  type Attempt,
  type InfluenceClock,
  type RollResult,
} from '@/rules/influence/index.ts';
import { capitalise, count, leftToRight } from '@/rules/words.ts';
import { nameIn } from '../../cast/model/names.ts';
import type { Person } from '../../cast/model/people.ts';
import { numbered } from '../../tracker/fields.ts';
import type { NameOf, Told } from '../../tracker/kind.ts';
import { sharedEventInWords } from '../../tracker/log.ts';
import type { TrackedClock } from '../../tracker/public-tracker.ts';
import { INSTIGATOR, PLAIN_EVENTS, TARGET, type AttemptEvent, type AttemptTracker } from './schema.ts';

export function titleOf(tracker: AttemptTracker, cast: Person[]): string {
  const title = tracker.scene.title.trim();
  if (title) return title;
  const [instigator, target] = [INSTIGATOR, TARGET].map((seatId) => nameIn(cast, tracker.seats[seatId]));
  if (instigator) return leftToRight(target ? `${instigator} → ${target}` : `${instigator}’s attempt`);
  return target ? `Influencing ${target}` : numbered('Influence attempt', tracker);
}

/** An attempt has one clock in play, whichever its approach. */
const CLOCK = 'clock';

export const trackedClock = (kept: InfluenceClock): TrackedClock => ({
  id: CLOCK,
  owner: TARGET,
  name: capitalise(kept.approach),
  clock: kept.clock,
  role: 'influence',
  done: hasGivenIn(kept),
});

const ENDINGS = { complies: 'The Target gives in', 'demand-met': 'Demand met', ended: 'Leverage lost' };

export function standingInWords(attempt: Attempt, wait: number): string {
  if (attempt.status !== 'open') return ENDINGS[attempt.status];
  if (!attempt.lesserEvil) return 'The threat is not enough';
  return wait ? `Wait ${formatDuration(wait)}` : 'Can act now';
}

/** The time left until ticks lapse, on the clock in play or on a set-aside clock that can still be resumed. */
export function nextLapse(attempt: Attempt, now: number): { left: number; words: string } | null {
  const aside = playableAside(attempt);
  const own = timeToLapse(attempt, now);
  const left = own ?? (aside && timeToLapse(aside, now));
  if (left === null) return null;
  const subject = own === null ? 'Set-aside persuasion lapses' : 'Lapses';
  return { left, words: `${subject} ${left > 0 ? `after ${formatDuration(left)}` : 'unless they act now'}` };
}

export const ticksInWords = (ticks: number) => (ticks ? `+${count(ticks, 'tick')}` : 'No tick');

export function eventInWords(event: AttemptEvent, nameOf: NameOf): Told {
  switch (event.type) {
    case 'begin':
    case 'edit':
    case 'end':
    case 'text':
    case 'told':
      return { what: sharedEventInWords(event, 'The attempt begins') };
    case 'switch':
      return { what: `Switched to ${event.approach}` };
    case 'roll': {
      const rolled = `${event.action}, ${RESULTS[event.result].name.toLowerCase()}`;
      const what = `${capitalise(nameOf(event.by))}: ${rolled}${event.isAllowedByGm ? ', allowed by the GM' : ''}`;
      return { what, effect: event.ticks || !RESULTS[event.result].ticks ? ticksInWords(event.ticks) : '' };
    }
    default:
      return { what: PLAIN_EVENTS[event.type] };
  }
}

/** What a result would do. */
export function effectsOf(attempt: Attempt, action: Action, outcome: RollResult, now: number) {
  const rolled = act(attempt, { action, outcome, now, override: true });
  if (!rolled.allowed) return [];
  const ticks = rolled.state.clock.filled - attempt.clock.filled;
  const wait = waitLeft(rolled.state, now);
  if (hasGivenIn(rolled.state)) return ticks ? [ticksInWords(ticks), 'gives in'] : ['Gives in'];
  return [ticksInWords(ticks), wait ? `wait ${formatDuration(wait)}` : 'no wait'];
}
