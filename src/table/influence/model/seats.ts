import type { Challenge } from '@/rules/influence/index.ts';
import { personWith, withPerson, type Person } from '../../cast/model/people.ts';
import type { Kind } from '../../tracker/kind.ts';
import type { Seat } from '../../tracker/seats.ts';
import { FIRST_CHALLENGE, type AttemptTracker } from './schema.ts';

export const INSTIGATOR = 'instigator';
export const TARGET = 'target';
export const HELPER = 'helper';

export const SEATS: Seat[] = [
  { id: INSTIGATOR, standIn: 'the Instigator', canBeSecret: true },
  { id: TARGET, standIn: 'the Target', canBeSecret: true },
];

/** An attempt starts from its Target's Challenge, unless the GM has picked one. That pick becomes the Target's, if they have none. */
export const onSeated: Kind<AttemptTracker>['onSeated'] = (tracker, seatId, person, before) => {
  if (seatId !== TARGET) return [tracker, person];
  const { challenge } = tracker.roll;
  const isPicked = challenge !== (before?.challenge ?? FIRST_CHALLENGE);
  if (isPicked) return [tracker, { ...person, challenge: person.challenge ?? challenge }];
  if (tracker.log.some(({ roll }) => roll)) return [tracker, person];
  return [{ ...tracker, roll: { ...tracker.roll, challenge: person.challenge ?? FIRST_CHALLENGE } }, person];
};

/** The Challenge picked for a Target who has no usual one becomes it. Later picks are for that attempt alone. */
export function castAfterPick(tracker: AttemptTracker, challenge: Challenge, cast: Person[]) {
  const target = personWith(cast, tracker.seats[TARGET]);
  return target && !target.challenge ? withPerson(cast, { ...target, challenge }) : cast;
}
