// From format 2 to format 3, which format-4/ takes further.
import { dequal } from 'dequal/lite';
import type { Challenge } from '@/rules/influence/index.ts';
import type { Negotiation } from '@/rules/negotiation/index.ts';
import { newPerson, personWith, type Person } from '../../cast/model/people.ts';

import { INSTIGATOR, TARGET } from '../../influence/model/schema.ts';
import { byId } from '../../model/patches.ts';
import { withNamedSeats } from '../../negotiation/model/seats.ts';
import type { State, Tracker } from '../format-4/schema.ts';
import { casting, isSpeltAlike, roleOfSeat } from './names.ts';
import * as old from './schema.ts';

const namedSeats = (tracker: old.Tracker) =>
  tracker.kind === 'influence'
    ? [INSTIGATOR, TARGET].map((id) => ({ id, name: String(tracker[id]) }))
    : [...tracker.scene.targets, ...tracker.scene.rivals, ...tracker.scene.pcs];

/** Format 2 hid a Target along with their Patience, and a rival along with their Persuasion. */
export const ownerHiddenWith = (clockId: string) => /^(?:patience|rival-persuasion):(.+)/.exec(clockId)?.[1];

function ownFields(tracker: old.Tracker) {
  if (tracker.kind === 'influence') {
    const { instigator, target, ...rest } = tracker;
    const { hidden, attempt } = tracker;
    const isAsideHidden = !!attempt.setAside && hidden.some((approach) => approach !== attempt.approach);
    return {
      ...rest,
      hidden: hidden.includes(attempt.approach) ? ['clock'] : [],
      ...(isAsideHidden && { isAsideHidden }),
    };
  }
  const { secretOffer, scene, hidden, ...rest } = tracker;
  return {
    ...rest,
    stakes: '',
    prepared: {},
    hidden: [...hidden, ...hidden.flatMap((clockId) => ownerHiddenWith(clockId) ?? [])],
    scene: withNamedSeats(scene as unknown as Negotiation, () => ''),
  };
}

function reshaped(tracker: old.Tracker, seats: Tracker['seats']): Tracker {
  const { roles, lastSeen, ...kept } = ownFields(tracker);
  const log = tracker.log.map(({ at, what, why, roll, isEdit = false }) => ({
    at,
    event: { type: 'text', what, isEdit },
    people: {},
    why,
    ...(roll && { roll: { id: roll.id, note: roll.note } }),
  }));
  return { ...kept, run: 1, seats, log } as Tracker;
}

/**
 * Upgrades trackers, and finds the person for each seat. Anyone who was only a name in a tracker is added to `cast`.
 */
export function upgradeTrackers(
  trackers: old.Tracker[],
  cast: Person[],
  known = new Map<old.Tracker, Tracker>(),
): Tracker[] {
  const personNamed = casting(cast);
  const byPersonId = byId(cast);
  function holderOf(tracker: old.Tracker, { id: seatId, name }: { id: string; name: string }) {
    const roleId = tracker.roles[seatId];
    const member = byPersonId.get(roleId ?? '');
    if (member && isSpeltAlike(member.name, name)) return member;
    const castSize = cast.length;
    const person = personNamed(name, roleOfSeat(seatId));
    if (cast.length === castSize) return person;
    // Someone whom the GM had taken out of the cast stays out of new scenes.
    if (roleId && !member && byPersonId.size) person.presence = 'retired';
    return person;
  }
  /** Two seats of a scene with one name, such as two Guards, are two people. */
  function namesakeOf({ id, name, role, presence }: Person, number: number) {
    const namesake = { ...newPerson(`${id.slice(0, 50)}-${number}`, name, role), presence };
    if (!personWith(cast, namesake.id)) cast.push(namesake);
    return namesake;
  }
  return trackers.map((tracker) => {
    const named = namedSeats(tracker).filter(({ name }) => name.trim());
    const holders = named
      .map((seat) => [seat.id, holderOf(tracker, seat)] as const)
      .map(([seatId, holder], at, all) => {
        const number = all.slice(0, at + 1).filter(([, other]) => other === holder).length;
        return [
          seatId,
          number > 1 && tracker.kind === 'negotiation' ? namesakeOf(holder, number) : holder,
        ] as const;
      });
    const target = holders.find(([seatId]) => seatId === TARGET)?.[1];
    // Every attempt began at Average, so only a different Challenge shows that the GM chose it for this Target.
    if (
      target &&
      !byPersonId.has(target.id) &&
      tracker.kind === 'influence' &&
      tracker.roll.challenge !== 'average'
    )
      target.challenge = tracker.roll.challenge as Challenge;
    const seats = Object.fromEntries(holders.map(([seatId, { id }]) => [seatId, id]));
    if (!dequal(known.get(tracker)?.seats, seats)) known.set(tracker, reshaped(tracker, seats));
    return known.get(tracker) as Tracker;
  });
}

/** Makes the function that upgrades each state in a campaign's history. */
export function upgraderFrom2() {
  const known = new Map<old.Tracker, Tracker>();
  return function upgrade({ head: { openedAt, cast: members, ...head }, trackers }: old.State): State {
    const cast = members.map(({ isPrepared, ...member }) => ({ ...member, presence: 'here' }) as Person);
    const upgraded = upgradeTrackers(trackers, cast, known);
    return { head: { ...head, playedAt: openedAt, worded: [], cast }, trackers: upgraded, lineage: [] };
  };
}
