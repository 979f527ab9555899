// A negotiation's clocks, as the planner takes them.
import { bad, good, type Result } from '@/lib/result.ts';
import type { Sizes } from '@/planner/plan.ts';
import { playing, type NegotiationScene } from './scene.ts';

export const beyondThePlanner = (what: string) =>
  bad(`The planner cannot work out the odds of a scene with ${what}.`);

/** The planner's model has one Patience Clock, and at most one rival, who races the Party. */
export function plannableSizes(scene: NegotiationScene): Result<Sizes> {
  const [[target, secondTarget], [rival, secondRival]] = [playing(scene, 'target'), playing(scene, 'rival')];
  const { persuasion } = scene.clocks;
  if (secondTarget) return beyondThePlanner('several Targets');
  if (secondRival) return beyondThePlanner('several rivals');
  if (rival?.patience) return beyondThePlanner('a rival with separate Patience');
  if (rival && !persuasion) return beyondThePlanner('a rival and no Persuasion Clock');
  return good({ patience: target?.patience ?? 1, persuasion, rival: rival?.persuasion });
}

export const timerAside = ({ clocks }: NegotiationScene) =>
  clocks.timer ? 'The odds leave out the Timer.' : '';

/** The scene with other sizes for the clocks that it has. Its cues keep their place. */
export const resized = (
  scene: NegotiationScene,
  { patience, persuasion, rival }: Sizes,
): NegotiationScene => ({
  ...scene,
  clocks: { ...scene.clocks, ...(scene.clocks.persuasion && persuasion && { persuasion }) },
  people: scene.people.map((one) => ({
    ...one,
    ...(one.part === 'target' && { patience }),
    ...(one.part === 'rival' && rival && { persuasion: rival }),
  })),
});
