import { good } from '@/lib/result.ts';
import { InfluenceOdds, NegotiationOdds } from '@/planner/SceneOdds.tsx';
import type { HouseRules } from '@/rules/house-rules.ts';
import { USUAL_PCS } from '@/rules/negotiation/index.ts';
import { chancesOf } from './party.ts';
import type { WrittenScene } from './scene.ts';
import { plannableSizes, timerAside } from './sizes.ts';

/** A scene's odds for the party that it was planned for. It shows nothing if the planner cannot model the scene. */
export function OwnOdds({ scene, houseRules }: { scene: WrittenScene; houseRules: HouseRules }) {
  const chances = chancesOf(scene.party);
  if (scene.game === 'influence')
    return <InfluenceOdds setup={{ ...scene.clock, houseRules }} chances={good(chances)} />;
  const [sizes, party] = [plannableSizes(scene), { ...chances, pcs: scene.party.pcs ?? USUAL_PCS }];
  return sizes.ok ? (
    <NegotiationOdds plan={good({ party, sizes: sizes.value, houseRules })} aside={timerAside(scene)} />
  ) : null;
}
