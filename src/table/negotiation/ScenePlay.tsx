import { useRef } from 'preact/hooks';
import { ending, setbacks, type Scene } from '@/rules/negotiation/index.ts';
import type { PaneProps } from '../tracker/pane-props.ts';
import { Latest } from '../ui/controls/Latest.tsx';
import { useAmounts } from './Amounts.tsx';
import { CheckPanel } from './CheckPanel.tsx';
import { Ending } from './Ending.tsx';
import { isTalking } from './rollers.ts';
import type { SceneTracker } from './schema.ts';

function standingOf(scene: Scene) {
  const end = ending(scene);
  return end ? [end] : setbacks(scene);
}

export function ScenePlay({ tracker, campaign }: PaneProps<SceneTracker>) {
  const { amounts, resetAmounts, amountFields } = useAmounts();
  // The controls stay where they are when a scene ends under the GM's finger.
  const hasControls = useRef(false);
  hasControls.current ||= isTalking(tracker.scene);
  return (
    <>
      {hasControls.current && <CheckPanel tracker={tracker} amounts={amounts} onRolled={resetAmounts} />}
      <Latest tracker={tracker} campaign={campaign} standing={standingOf(tracker.scene)}>
        <Ending tracker={tracker} />
      </Latest>
      {isTalking(tracker.scene) && amountFields}
    </>
  );
}
