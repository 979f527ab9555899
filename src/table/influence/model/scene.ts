// An attempt's scene holds the clock and the roll that were prepared. Play starts from those, and may leave them.
import { ACTIONS, STANDARD_ACTION, start } from '@/rules/influence/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import type { InfluenceScene } from '@/scene/scene.ts';
import type { Person } from '../../cast/model/people.ts';
import { withLog } from '../../tracker/log.ts';
import { freeSeatIn, scenePersonIn, type SeatedPerson } from '../../tracker/scene.ts';
import type { Setting } from '../../tracker/setting.ts';
import { newAttemptTracker, TARGET, type AttemptTracker } from './schema.ts';

export function fromScene({ game: _, ...scene }: InfluenceScene, { houseRules, now }: Setting['head']) {
  const { state, because } = expectAllowed(start({ ...scene.clock, houseRules }));
  const people: SeatedPerson[] = [];
  for (const { part, wants } of scene.people)
    people.push({ seat: part === 'target' ? TARGET : freeSeatIn(people), part, wants });
  return withLog(
    { ...newAttemptTracker(state), scene: { ...scene, people } },
    now,
    { type: 'begin', from: 'table' },
    because,
  );
}

export const sceneOf = (tracker: AttemptTracker, cast: Person[]): InfluenceScene => ({
  ...tracker.scene,
  game: 'influence',
  people: tracker.scene.people.map((one) => scenePersonIn(tracker, cast, one)),
});

/** Whether play is on the approach that the scene and its lines were written for. */
export const isAsPrepared = ({ scene, attempt }: AttemptTracker) => scene.clock.approach === attempt.approach;

/** The next roll. The second Ability goes with the Social Action, so the prepared one counts only for the prepared action. */
export function rollInPlay({ scene: { roll }, attempt: { approach }, pickedRoll }: AttemptTracker) {
  const picked = pickedRoll ?? roll;
  if (ACTIONS[picked.action].approach !== approach)
    return { ...roll, action: STANDARD_ACTION[approach], secondAbility: '' };
  return picked.action === roll.action ? roll : { ...roll, ...picked };
}
