// What the players are told of each event of a negotiation.
import { capitalise } from '@/rules/words.ts';
import type { Kind, Told } from '../../tracker/kind.ts';
import { visibilityOf, whoIsIn } from '../../tracker/hiding.ts';
import type { Moved, NegotiationEvent, NegotiationTracker } from './schema.ts';
import { PARTY } from './seats.ts';
import { eventInWords, type NegotiationClock } from './words.ts';

import { isTimerShown, namesIn, publicSeats, shownClocks } from './for-players.ts';

/** Whose clock a Check was made to move. */
function aimedAt(
  tracker: NegotiationTracker,
  { aim, by, side, to, against }: NegotiationEvent & { type: 'check' },
) {
  const rival = against ? (against === PARTY ? undefined : against) : side === 'rival' ? by : undefined;
  const owner =
    aim === 'patience' ? (to ?? (side === 'target' ? by : tracker.negotiation.targets[0]?.id)) : rival;
  return owner ? whoIsIn(tracker, owner) : ({ of: 'clock', id: 'persuasion' } as const);
}

type Entry = NegotiationTracker['log'][number];

/**
 * Makes a filter that picks which of a Check's clock changes the players are told. It must be called from the newest
 * Check to the oldest. A secret person or the GM may have moved a clock since, so a change is left out if it could not
 * have led to the clock as it now stands.
 */
function movesBorneOut(clocks: NegotiationClock[]) {
  const implied = new Map(clocks.map((each) => [each, each.clock.filled]));
  return (moved: Moved[]) =>
    moved.filter(({ kind, owner, by }) => {
      const shown = clocks.find((each) => each.kind === kind && each.owner === owner);
      if (!shown) return false;
      const before = (implied.get(shown) ?? 0) - by;
      const isBorneOut = before >= 0 && before <= shown.clock.size;
      if (isBorneOut) implied.set(shown, before);
      return isBorneOut;
    });
}

export const entriesForPlayers: Kind<NegotiationTracker>['entriesForPlayers'] = (tracker, start, cast) => {
  const known = publicSeats(tracker, cast);
  const names = namesIn(known);
  const borneOut = movesBorneOut(shownClocks(tracker, known));
  const inWords = (told: NegotiationEvent) => eventInWords(told, (seatId) => names.get(seatId) ?? '');

  // A seat that has been removed or has changed hands counts as unknown, because its holder may have been secret.
  const isKnown = (seatId: string | null, { people }: Entry) =>
    seatId === null ||
    (names.has(seatId) && (people[seatId] ?? tracker.seats[seatId]) === tracker.seats[seatId]);

  const wasHeard = (entry?: Entry) =>
    !!entry && 'terms' in entry.event && isKnown(entry.event.by, entry) && isKnown(entry.event.to, entry);

  function told(entry: Entry, at: number): Told | null {
    const { event } = entry;
    const to = 'to' in event && isKnown(event.to, entry) && known.targets.length > 1 ? event.to : null;
    switch (event.type) {
      case 'round':
        return inWords(event);
      case 'timer':
        return isTimerShown(tracker) ? inWords(event) : null;
      case 'offer': {
        // An offer is called a counter-offer only if the players heard the offer before it.
        const earlier = tracker.log.slice(0, at).findLast((other) => other.event.type === 'offer');
        return wasHeard(entry)
          ? inWords({ ...event, to, isCounter: event.isCounter && wasHeard(earlier) })
          : null;
      }
      case 'answer':
        // The terms are left out here, because agreed terms are shown beside the story.
        return wasHeard(entry) ? inWords({ ...event, to, terms: '' }) : null;
      case 'check':
        if (!isKnown(event.by, entry)) return null;
        // The result is withheld, or the players could add results up to work out a hidden clock.
        if (!isKnown(event.against, entry) || visibilityOf(tracker, aimedAt(tracker, event)) !== 'shown')
          return { what: `${capitalise(names.get(event.by) ?? '')} made a Check` };
        return inWords({ ...event, to, moved: borneOut(event.moved) });
      default:
        return null;
    }
  }

  return tracker.log
    .slice(start)
    .toReversed()
    .map((entry, age) => told(entry, tracker.log.length - 1 - age))
    .toReversed();
};
