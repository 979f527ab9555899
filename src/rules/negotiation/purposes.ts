// What can be done next, so that a tracker offers nothing that would be refused.
import { check, type Check } from './checks.ts';
import { contendersIn, type Actor, type Scene } from './scene.ts';

/** What a Check is made to do, and to whose clock. */
export type Purpose = Pick<Check, 'aim' | 'against'>;

/** The Party, then each rival, then each Target. The first two speak to `target`. */
export const actorsIn = (scene: Scene, target = 0): Actor[] => [
  { by: 'party', target },
  ...scene.rivals.map((_, rival) => ({ by: 'rival' as const, rival, target })),
  ...scene.targets.map((_, index) => ({ by: 'target' as const, target: index })),
];

/** All that a Check could aim to do, the usual thing first. */
export const purposesIn = (scene: Scene): Purpose[] => [
  { aim: 'fill' },
  ...contendersIn(scene).map(({ who }) => ({ aim: 'empty' as const, against: who })),
  { aim: 'patience' },
];

/** The Checks that this actor may make now. */
export const purposesFor = (scene: Scene, actor: Actor): Purpose[] =>
  purposesIn(scene).filter((purpose) => check(scene, { ...actor, ...purpose, success: true }).allowed);
