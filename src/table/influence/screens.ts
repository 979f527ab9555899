import { hasGivenIn } from '@/rules/influence/index.ts';
import type { Screens } from '../controls/screens.ts';
import { AttemptClock, AttemptStanding } from './AttemptClock.tsx';
import { AttemptControls } from './AttemptControls.tsx';
import { AttemptEvents } from './AttemptEvents.tsx';
import { AttemptNow } from './AttemptNow.tsx';
import type { AttemptTracker } from './model/schema.ts';

export const influenceScreens: Screens<AttemptTracker> = {
  newLabel: 'New influence attempt',
  Clocks: AttemptClock,
  Standing: AttemptStanding,
  Now: AttemptNow,
  Controls: AttemptControls,
  Tool: AttemptEvents,
  toolName: 'Events',
  hasTool: ({ attempt }) =>
    !hasGivenIn(attempt) || (attempt.status === 'complies' && attempt.approach === 'coercion'),
  loadSceneParts: () => import('./scene-parts.ts'),
};
