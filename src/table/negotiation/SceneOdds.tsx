import { useMemo } from 'preact/hooks';
import { RuleLink, RulingLink } from '@/ui/RuleLinks.tsx';
import { Button } from '@/ui/Button.tsx';
import { move } from '../ui/state/taps.ts';
import { oddsOfScene, roomierSizes } from './scene-odds.ts';
import type { SceneTracker } from './schema.ts';

/** It offers better sizes, and never changes one unasked. */
export function SceneOdds({ tracker }: { tracker: SceneTracker }) {
  const { scene } = tracker;
  const { words, assumed, cramped } = useMemo(() => oddsOfScene(scene), [scene]);
  const better = useMemo(
    () => cramped && roomierSizes(scene, cramped),
    [cramped?.pcs, !cramped?.rival, !scene.persuasion, JSON.stringify(scene.houseRules)],
  );
  return (
    <div class="odds">
      <p role="status">{words}</p>
      <p class="hint">
        {assumed} <RuleLink id="negotiation/persuasion-clock" /> <RulingLink id="persuasion-size" />
      </p>
      {better && (
        <>
          <Button onClick={() => move(tracker, 'resizeRace', better.sizes)}>Use {better.name}</Button>
          <p class="hint">{better.words}</p>
        </>
      )}
    </div>
  );
}
