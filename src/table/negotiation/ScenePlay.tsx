import { useRef } from 'preact/hooks';
import { ending, setbacks, status, type Scene } from '@/rules/negotiation/index.ts';
import type { PaneProps } from '../tracker/pane-props.ts';
import { Latest } from '../ui/controls/Latest.tsx';
import { useAmounts } from './Amounts.tsx';
import { CheckPanel, RoundBar } from './CheckPanel.tsx';
import { Ending } from './Ending.tsx';
import { isPrepared } from './kind.ts';
import { PartyFit } from './PartyFit.tsx';
import { isTalking } from './rollers.ts';
import type { SceneTracker } from './schema.ts';
import { namedScene } from './seats.ts';
import './scene.css';

function standingOf(scene: Scene) {
  const end = ending(scene);
  return end ? [end] : setbacks(scene);
}

export function ScenePlay({ tracker, campaign }: PaneProps<SceneTracker>) {
  const { amounts, resetAmounts, amountFields } = useAmounts();
  // The controls stay where they are when a scene ends under the GM's finger.
  const hasControls = useRef(false);
  const scene = namedScene(tracker, campaign.head.cast);
  hasControls.current ||= isTalking(scene) || status(scene) === 'both-filled';
  return (
    <>
      {isPrepared(tracker) && <PartyFit tracker={tracker} />}
      <RoundBar tracker={tracker} scene={scene} />
      {hasControls.current && (
        <CheckPanel tracker={tracker} scene={scene} amounts={amounts} onRolled={resetAmounts} />
      )}
      <Latest tracker={tracker} campaign={campaign} standing={standingOf(scene)} />
      {status(scene) === 'open' && <Ending tracker={tracker} scene={scene} />}
      {isTalking(tracker.scene) && amountFields}
    </>
  );
}
