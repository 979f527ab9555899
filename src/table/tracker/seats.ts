import type { CastMember } from '../cast/members.ts';
import type { AnyTracker } from './fields.ts';

/** A place in a tracker for someone of the cast, such as its Target. The tracker's `roles` say who has each. */
export interface Seat {
  id: string;
  role: CastMember['role'];
  name: string;
}

export const hasSeat = ({ roles }: AnyTracker, { id }: CastMember) => Object.values(roles).includes(id);

export const withSeatEmpty = <Tracked extends AnyTracker>(tracker: Tracked, seatId: string): Tracked => ({
  ...tracker,
  roles: Object.fromEntries(Object.entries(tracker.roles).filter(([id]) => id !== seatId)),
});
