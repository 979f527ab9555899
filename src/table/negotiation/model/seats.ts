import { addPc, nameOf, type Person as Seated, type Negotiation } from '@/rules/negotiation/index.ts';
import { nameIn, sortedByName } from '../../cast/model/names.ts';
import { isInParty, personWith, type Person } from '../../cast/model/people.ts';
import type { Kind, NameOf } from '../../tracker/kind.ts';
import type { Seat } from '../../tracker/seats.ts';
import type { NegotiationTracker } from './schema.ts';

export const PARTY = 'party';

/** The scene with a name for each seat. */
export function withNamedSeats(negotiation: Negotiation, nameAt: NameOf): Negotiation {
  const named = <One extends Seated>(people: One[]) =>
    people.map((one) => ({ ...one, name: nameAt(one.id) }));
  return {
    ...negotiation,
    targets: named(negotiation.targets),
    rivals: named(negotiation.rivals),
    pcs: named(negotiation.pcs),
  };
}

/** The scene as it is shown, with its people's names. */
export const namedNegotiation = ({ negotiation, seats }: NegotiationTracker, cast: Person[]) =>
  withNamedSeats(negotiation, (seatId) => nameIn(cast, seats[seatId]));

export const seatsOf = (negotiation: Negotiation): Seat[] => [
  ...negotiation.targets.map(({ id }, target) => ({
    id,
    standIn: nameOf(negotiation, { by: 'target', target }),
    canBeSecret: true,
    part: 'target' as const,
  })),
  ...negotiation.rivals.map(({ id }, rival) => ({
    id,
    standIn: nameOf(negotiation, { by: 'rival', rival }),
    canBeSecret: true,
    part: 'rival' as const,
  })),
  ...negotiation.pcs.map(({ id }, index) => ({ id, standIn: `PC ${index + 1}`, canBeSecret: false })),
];

/** The tracker with the Party as it is now: PCs who are away leave, and those who are here join, in place of any stand-ins. */
export function withParty(tracker: NegotiationTracker, cast: Person[]): NegotiationTracker {
  function isAbsent(seatId: string) {
    const holder = personWith(cast, tracker.seats[seatId]);
    return holder ? holder.presence !== 'here' : cast.some(isInParty);
  }
  const absent = tracker.negotiation.pcs.filter(({ id }) => isAbsent(id)).map(({ id }) => id);
  let negotiation = {
    ...tracker.negotiation,
    pcs: tracker.negotiation.pcs.filter(({ id }) => !absent.includes(id)),
  };
  const seats = Object.fromEntries(
    Object.entries(tracker.seats).filter(([seatId]) => !absent.includes(seatId)),
  );
  for (const { id } of sortedByName(cast).filter(isInParty)) {
    if (Object.values(seats).includes(id)) continue;
    negotiation = addPc(negotiation);
    seats[negotiation.pcs.at(-1)?.id ?? ''] = id;
  }
  return { ...tracker, negotiation, seats };
}

/** A campaign with no Party yet gets unnamed PCs, as many as were planned for. */
export function withStandIns(tracker: NegotiationTracker): NegotiationTracker {
  let { negotiation } = tracker;
  if (!negotiation.pcs.length)
    while (negotiation.pcs.length < (tracker.scene.party.pcs ?? 0)) negotiation = addPc(negotiation);
  return { ...tracker, negotiation };
}

/**
 * When a seat changes hands, an offer made by or to its last holder is dropped, so that it is not taken for the new
 * holder's. An agreed deal stays.
 */
export const onSeated: Kind<NegotiationTracker>['onSeated'] = (tracker, seatId, person, before) => {
  const { offer, conclusion } = tracker.negotiation;
  const isTheirs =
    conclusion !== 'agreed' &&
    before &&
    before.id !== person.id &&
    [offer?.target, offer?.rival].includes(seatId);
  return [isTheirs ? { ...tracker, negotiation: { ...tracker.negotiation, offer: null } } : tracker, person];
};
