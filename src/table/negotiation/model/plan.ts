// A scene at the table, as the planner takes it.
import { bad, good, type Result } from '@/lib/result.ts';
import type { Plan } from '@/planner/plan.ts';
import { MOST_PCS, USUAL_PCS, type Negotiation } from '@/rules/negotiation/index.ts';
import { chancesOf } from '../../tracker/plan.ts';
import type { NegotiationTracker } from './schema.ts';

function beyondTheModel({ targets, rivals, pcs, persuasion }: Negotiation) {
  if (targets.length > 1) return 'several Targets';
  if (rivals.length > 1) return 'several rivals';
  if (rivals[0]?.patience) return 'a rival with separate Patience';
  if (rivals[0] && !persuasion) return 'a rival and no Persuasion Clock';
  return pcs.length > MOST_PCS ? `more than ${MOST_PCS} PCs` : null;
}

export const sizesOf = ({ targets, persuasion, rivals }: Negotiation) => ({
  patience: targets[0]?.patience.size ?? 1,
  persuasion: persuasion?.size,
  rival: rivals[0]?.persuasion.size,
});

/** For the PCs who are in it or, with none listed, for as many as were planned for. */
export function planOf(tracker: NegotiationTracker): Result<Plan> {
  const { scene } = tracker;
  const beyond = beyondTheModel(scene);
  if (beyond) return bad(`The planner cannot work out the odds of a scene with ${beyond}.`);
  const pcs = scene.pcs.length || (tracker.plan?.pcs ?? USUAL_PCS);
  return good({ party: { ...chancesOf(tracker), pcs }, sizes: sizesOf(scene), houseRules: scene.houseRules });
}
