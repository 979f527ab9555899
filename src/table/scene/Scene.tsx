import { OnDemand, preload } from '@/ui/OnDemand.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { SCREENS, screensOf } from '../screens/kinds.ts';

const loadEditor = () => import('./SceneEditor.tsx');

export const preloadScene = () =>
  [loadEditor, ...Object.values(SCREENS).map(({ loadSceneParts }) => loadSceneParts)].forEach(preload);

/** A tracker's Scene. Its code loads when it is first wanted. */
export const Scene = (props: PaneProps) => (
  <OnDemand load={loadEditor}>
    {({ SceneEditor }) => (
      <OnDemand load={screensOf(props.tracker).loadSceneParts}>
        {(parts) => <SceneEditor {...props} {...parts} />}
      </OnDemand>
    )}
  </OnDemand>
);
