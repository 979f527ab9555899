// What a link can hold: one tracker, as earlier releases sent it to another device, or a snapshot for the players.
import { isSameName } from '../cast/model/names.ts';
import { isInParty, joinNotes, personWith, withPerson, type Person } from '../cast/model/people.ts';
import type { PublicTracker } from '../tracker/public-tracker.ts';
import { kindOf, type Tracker } from './kinds.ts';
import { dequal } from 'dequal/lite';

/** `cast` is the tracker's own people. */
export type SharedTracker = { now: number; tracker: Tracker; cast: Person[] };
export type Shared = SharedTracker | { cards: PublicTracker[] };

/** The tracker with nothing hidden, as a preview for the GM who is about to add it. */
export const wholeView = ({ tracker, now, cast }: SharedTracker) =>
  kindOf(tracker).forPlayers(
    { ...tracker, hidden: [] },
    { head: { now, cast, houseRules: {} }, trackers: [] },
  );

const originOf = ({ id, sourceId }: Tracker) => sourceId ?? id;

/** Finds a tracker here that has the same origin as the arriving one: its original, or another copy of that. */
export const alreadyHere = (tracker: Tracker, trackers: Tracker[]) =>
  trackers.findLast((other) => originOf(other) === originOf(tracker));

/** Shifts an arriving tracker to this campaign's game time, so that its wait and its lapse have the same time left. */
export function received({ tracker, now: sentAt }: SharedTracker, now: number): Tracker {
  const minutes = now - sentAt;
  const log = tracker.log.map((entry) => ({ ...entry, at: entry.at + minutes }));
  return kindOf(tracker).shift(
    { ...tracker, sourceId: originOf(tracker), shown: false, log } as Tracker,
    minutes,
  );
}

/**
 * Adds a tracker's people to the cast. Someone who is there already keeps their name and gains any new notes. With
 * `updates`, the arriving name and notes replace theirs instead.
 */
export const withArrivals = (cast: Person[], arrivals: Person[], updates = false) =>
  arrivals.reduce((joined, arrival) => {
    const known = personWith(cast, arrival.id);
    if (known && updates) return withPerson(joined, { ...arrival, presence: known.presence });
    if (known)
      return withPerson(joined, {
        ...known,
        notes: joinNotes(known.notes, arrival.notes),
        challenge: known.challenge ?? arrival.challenge,
      });
    // An arriving PC with the name of one in the Party is marked as away, so that new scenes do not list them twice.
    const isDouble =
      isInParty(arrival) && cast.some((one) => isInParty(one) && isSameName(one.name, arrival.name));
    return [...joined, isDouble ? { ...arrival, presence: 'away' as const } : arrival];
  }, cast);

/** How many events `ours` has after the last that the two logs share. */
export function eventsOnlyIn(ours: Tracker, theirs: Tracker) {
  const parting = ours.log.findIndex(({ event }, at) => !dequal(event, theirs.log[at]?.event));
  return parting < 0 ? 0 : ours.log.length - parting;
}
