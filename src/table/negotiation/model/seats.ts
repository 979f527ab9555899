import { addPc, nameOf, type Person as Seated, type Negotiation } from '@/rules/negotiation/index.ts';
import { nameIn, sortedByName } from '../../cast/model/names.ts';
import { isInParty, personWith, type Person } from '../../cast/model/people.ts';
import type { Kind, NameOf } from '../../tracker/kind.ts';
import type { Seat } from '../../tracker/seats.ts';
import type { NegotiationTracker } from './schema.ts';

export const PARTY = 'party';

/** The scene with a name for each seat. */
export function withNamedSeats(scene: Negotiation, nameAt: NameOf): Negotiation {
  const named = <One extends Seated>(people: One[]) =>
    people.map((one) => ({ ...one, name: nameAt(one.id) }));
  return { ...scene, targets: named(scene.targets), rivals: named(scene.rivals), pcs: named(scene.pcs) };
}

/** The scene as it is shown, with its people's names. */
export const namedNegotiation = ({ scene, seats }: NegotiationTracker, cast: Person[]) =>
  withNamedSeats(scene, (seatId) => nameIn(cast, seats[seatId]));

export const seatsOf = (scene: Negotiation): Seat[] => [
  ...scene.targets.map(({ id }, target) => ({
    id,
    standIn: nameOf(scene, { by: 'target', target }),
    canBeSecret: true,
  })),
  ...scene.rivals.map(({ id }, rival) => ({
    id,
    standIn: nameOf(scene, { by: 'rival', rival }),
    canBeSecret: true,
  })),
  ...scene.pcs.map(({ id }, index) => ({ id, standIn: `PC ${index + 1}`, canBeSecret: false })),
];

/** The tracker with the Party as it is now: PCs who are away leave, and those who are here join, in place of any stand-ins. */
export function withParty(tracker: NegotiationTracker, cast: Person[]): NegotiationTracker {
  function isAbsent(seatId: string) {
    const holder = personWith(cast, tracker.seats[seatId]);
    return holder ? holder.presence !== 'here' : cast.some(isInParty);
  }
  const absent = tracker.scene.pcs.filter(({ id }) => isAbsent(id)).map(({ id }) => id);
  let scene = { ...tracker.scene, pcs: tracker.scene.pcs.filter(({ id }) => !absent.includes(id)) };
  const seats = Object.fromEntries(
    Object.entries(tracker.seats).filter(([seatId]) => !absent.includes(seatId)),
  );
  for (const { id } of sortedByName(cast).filter(isInParty)) {
    if (Object.values(seats).includes(id)) continue;
    scene = addPc(scene);
    seats[scene.pcs.at(-1)?.id ?? ''] = id;
  }
  return { ...tracker, scene, seats };
}

/** A campaign with no Party yet gets unnamed PCs, as many as were planned for. */
export function withPlannedParty(
  tracker: NegotiationTracker,
  cast: Person[],
  planned = tracker.plan?.pcs ?? 0,
): NegotiationTracker {
  const seated = withParty(tracker, cast);
  let { scene } = seated;
  if (!scene.pcs.length) while (scene.pcs.length < planned) scene = addPc(scene);
  return { ...seated, scene };
}

/** An offer leaves with whoever made or heard it, so as never to pass for their successor's. A deal that was agreed stays. */
export const onSeated: Kind<NegotiationTracker>['onSeated'] = (tracker, seatId, person, before) => {
  const { offer, conclusion } = tracker.scene;
  const isTheirs =
    conclusion !== 'agreed' &&
    before &&
    before.id !== person.id &&
    [offer?.target, offer?.rival].includes(seatId);
  return [isTheirs ? { ...tracker, scene: { ...tracker.scene, offer: null } } : tracker, person];
};
