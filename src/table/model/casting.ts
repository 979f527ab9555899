// A tracker keeps its own names, so that it is whole wherever it goes. Its `roles` tie them to the cast.
import {
  memberNamed,
  memberWith,
  newMember,
  simplify,
  withMember,
  type CastMember,
} from '../cast/members.ts';
import { hasSeat, withSeatEmpty, type Seat } from '../tracker/seats.ts';
import type { Campaign } from './campaign.ts';
import { kindOf } from './kinds.ts';
import type { Tracker } from './tracker.ts';

/** Someone whom the GM took out of the cast stays out, though their seats keep their name. */
function isSettled({ roles }: Tracker, seat: Seat, cast: CastMember[]) {
  const id = roles[seat.id];
  if (!id) return !seat.name.trim();
  return simplify(memberWith(cast, id)?.name ?? seat.name) === simplify(seat.name);
}

/** Gives each seat whose name is new to the one of that name, who joins the cast if need be. */
export function withSeatsCast(campaign: Campaign, trackerId: string): Campaign {
  const original = campaign.trackers.find(({ id }) => id === trackerId);
  if (!original) return campaign;
  const kind = kindOf(original);
  const others = campaign.trackers.filter((other) => other !== original);
  let tracker = original;
  let { cast } = campaign.head;

  for (const seat of kind.seats(original).filter((each) => !isSettled(original, each, cast))) {
    const before = memberWith(cast, tracker.roles[seat.id]);
    tracker = withSeatEmpty(tracker, seat.id);
    if (seat.name.trim()) {
      const known = memberNamed(cast, seat.name);
      // A name that is only corrected takes along what was learnt of them.
      const [met, member] = kind.meet(
        tracker,
        seat,
        known ?? newMember(cast, seat.role, seat.name),
        known && before,
      );
      tracker = kind.withName(
        { ...met, roles: { ...met.roles, [seat.id]: member.id } },
        seat.id,
        member.name,
      );
      cast = withMember(cast, member);
    }
    if (before && !before.isPrepared && ![tracker, ...others].some((one) => hasSeat(one, before)))
      cast = cast.filter(({ id }) => id !== before.id);
  }

  if (tracker === original) return campaign;
  const trackers = campaign.trackers.map((other) => (other === original ? tracker : other));
  return { ...campaign, head: { ...campaign.head, cast }, trackers };
}
