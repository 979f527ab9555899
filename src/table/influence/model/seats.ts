import type { Challenge } from '@/rules/influence/index.ts';
import { USUAL_ATTEMPT } from '@/scene/scene.ts';
import { personWith, withPerson, type Person } from '../../cast/model/people.ts';
import type { Kind } from '../../tracker/kind.ts';
import { isRoll } from '../../tracker/log.ts';
import { withScene } from '../../tracker/scene.ts';
import type { Seat } from '../../tracker/seats.ts';
import { INSTIGATOR, TARGET, type AttemptTracker } from './schema.ts';

const FIRST_CHALLENGE = USUAL_ATTEMPT.roll.challenge;

export const SEATS: Seat[] = [
  { id: INSTIGATOR, standIn: 'the Instigator', canBeSecret: true },
  { id: TARGET, standIn: 'the Target', canBeSecret: true, part: 'target' },
];

/**
 * Before the first roll, seating a Target gives the attempt that person's usual Challenge. If the GM has already picked
 * a Challenge, it stays, and it becomes the usual one of a Target who has none.
 */
export const onSeated: Kind<AttemptTracker>['onSeated'] = (tracker, seatId, person, before) => {
  if (seatId !== TARGET) return [tracker, person];
  const { roll } = tracker.scene;
  const { challenge } = roll;
  const isPicked = challenge !== (before?.challenge ?? FIRST_CHALLENGE);
  if (isPicked) return [tracker, { ...person, challenge: person.challenge ?? challenge }];
  if (tracker.log.some(isRoll)) return [tracker, person];
  return [withScene(tracker, { roll: { ...roll, challenge: person.challenge ?? FIRST_CHALLENGE } }), person];
};

/**
 * If the Target has no usual Challenge, the picked one becomes their usual one. Later picks affect only the attempt.
 */
export function castAfterPick(tracker: AttemptTracker, challenge: Challenge, cast: Person[]) {
  const target = personWith(cast, tracker.seats[TARGET]);
  return target && !target.challenge ? withPerson(cast, { ...target, challenge }) : cast;
}
