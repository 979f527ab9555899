// How a move calls the rules module: with a mark in place of each name, so that no reason in the log holds one.
import type { Scene } from '@/rules/negotiation/index.ts';
import type { Outcome } from '@/rules/outcome.ts';
import { seatMark } from '../tracker/log.ts';
import { movedBy, type Move } from '../tracker/move.ts';
import type { SceneEvent, SceneTracker } from './schema.ts';
import { withNamedSeats } from './seats.ts';

export type SceneMove<Details = undefined> = Move<SceneTracker, Details>;

export const movedByScene = (
  tracker: SceneTracker,
  event: SceneEvent,
  transition: (scene: Scene) => Outcome<Scene>,
) =>
  movedBy(event, transition(withNamedSeats(tracker.scene, seatMark)), (scene) => ({
    ...tracker,
    scene: withNamedSeats(scene, () => ''),
  }));
