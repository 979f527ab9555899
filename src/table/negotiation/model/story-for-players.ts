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
 * Makes the function that says which of a Check's moves the players are told. It is called from the newest Check back.
 * Someone secret, or the GM's hand, may have moved a clock since. A move that its clock no longer bears out is left out.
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

  // A seat that has gone, or gone to someone else, may have held a secret.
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
        // It counters only an offer that the players have heard.
        const earlier = tracker.log.slice(0, at).findLast((other) => other.event.type === 'offer');
        return wasHeard(entry)
          ? inWords({ ...event, to, isCounter: event.isCounter && wasHeard(earlier) })
          : null;
      }
      case 'answer':
        // The terms that were agreed are given beside the story.
        return wasHeard(entry) ? inWords({ ...event, to, terms: '' }) : null;
      case 'check':
        if (!isKnown(event.by, entry)) return null;
        // Results could be added up into a hidden clock's numbers.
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
