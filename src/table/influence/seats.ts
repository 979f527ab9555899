import type { Challenge } from '@/rules/influence/index.ts';
import { memberWith, withMember, type CastMember } from '../cast/members.ts';
import type { Kind } from '../tracker/kind.ts';
import type { Seat } from '../tracker/seats.ts';
import type { Setting } from '../tracker/setting.ts';
import { FIRST_CHALLENGE, type AttemptTracker } from './schema.ts';

export const INSTIGATOR = 'instigator';

export const seatsOf = ({ instigator, target }: AttemptTracker): Seat[] => [
  { id: INSTIGATOR, role: 'pc', name: instigator },
  { id: 'target', role: 'npc', name: target },
];

/** Any other PC who rolls has a seat under their own id. */
export const rollerName = ({ instigator, roles }: AttemptTracker, seat: string, cast: CastMember[]) =>
  seat === INSTIGATOR ? instigator : (memberWith(cast, roles[seat])?.name ?? '');

/** An attempt starts from its Target's Challenge, unless the GM has picked one, which a Target with none keeps. */
export const meet: Kind<AttemptTracker>['meet'] = (tracker, seat, member, before) => {
  if (seat.id !== 'target') return [tracker, member];
  const { challenge } = tracker.roll;
  const isPicked = challenge !== (before?.challenge ?? FIRST_CHALLENGE);
  if (isPicked) return [tracker, { ...member, challenge: member.challenge ?? challenge }];
  if (tracker.log.some(({ roll }) => roll)) return [tracker, member];
  return [{ ...tracker, roll: { ...tracker.roll, challenge: member.challenge ?? FIRST_CHALLENGE } }, member];
};

/** The Challenge picked in an NPC's first attempt becomes their usual one. Later picks are for that attempt alone. */
export function castAfterPick(
  tracker: AttemptTracker,
  challenge: Challenge,
  { head: { cast }, trackers }: Setting,
) {
  const target = memberWith(cast, tracker.roles.target);
  if (!target) return cast;
  const isFirst = !trackers.some(({ id, roles }) => id !== tracker.id && roles.target === target.id);
  return !target.challenge || (isFirst && !target.isPrepared)
    ? withMember(cast, { ...target, challenge })
    : cast;
}
