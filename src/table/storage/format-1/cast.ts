// Format 1 had no cast, so it is built from the names in the trackers.
import { newMember, simplify, type CastMember } from '../../cast/members.ts';
import { FIRST_CHALLENGE } from '../../influence/schema.ts';
import { kindOf } from '../../model/kinds.ts';
import type { Tracker } from '../../model/tracker.ts';

/** Every name stays as it was typed. */
export function withCast(uncast: Tracker[]): { cast: CastMember[]; trackers: Tracker[] } {
  const cast: CastMember[] = [];
  const byName = new Map<string, CastMember>();

  const trackers = uncast.map((tracker) => {
    const roles: Tracker['roles'] = {};
    for (const { id, role, name } of kindOf(tracker).seats(tracker)) {
      if (!name.trim()) continue;
      const known = byName.get(simplify(name));
      const member = known ?? newMember(cast, role, name);
      if (!known) cast.push(member);
      byName.set(simplify(name), member);
      roles[id] = member.id;
      // Every attempt began at the first Challenge, so only another one was surely meant.
      if (id === 'target' && 'roll' in tracker && tracker.roll.challenge !== FIRST_CHALLENGE)
        member.challenge = tracker.roll.challenge;
    }
    return { ...tracker, roles };
  });
  return { cast, trackers };
}
