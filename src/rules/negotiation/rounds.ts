import { allow, cite, type Allowed } from '../outcome.ts';
import type { Scene } from './scene.ts';

export const watch = (scene: Scene): Allowed<Scene> =>
  allow(scene, cite('Watching costs nothing.', 'negotiation/observers', 'whose-checks-cost-patience'));

export const nextRound = (scene: Scene): Allowed<Scene> =>
  allow(
    { ...scene, round: scene.round + 1, pcs: scene.pcs.map((pc) => ({ ...pc, acted: false })) },
    cite(
      'Each PC may engage again, in the order the players pick. Patience carries over.',
      'negotiation/turn-order',
      'one-round',
    ),
  );
