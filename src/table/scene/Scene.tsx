import { OnDemand, preload } from '@/ui/OnDemand.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { SCREENS, screensOf } from '../screens/kinds.ts';

const loadEditor = () => import('./SceneEditor.tsx');

export const preloadScene = () =>
  [loadEditor, ...Object.values(SCREENS).map(({ loadSceneParts }) => loadSceneParts)].forEach(preload);

/** A tracker's Scene, or with `isStart` only what its first roll needs. Its code loads when it is first wanted. */
export const Scene = ({ isStart, ...props }: PaneProps & { isStart: boolean }) => (
  <OnDemand load={screensOf(props.tracker).loadSceneParts}>
    {(parts) =>
      isStart && parts.Start ? (
        <parts.Start {...props} />
      ) : (
        <OnDemand load={loadEditor}>{({ SceneEditor }) => <SceneEditor {...props} {...parts} />}</OnDemand>
      )
    }
  </OnDemand>
);
