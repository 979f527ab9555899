import { hasGivenIn, otherApproach, resumable } from '@/rules/influence/index.ts';
import { Button } from '@/ui/Button.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { closeTool } from '../state/dock.ts';
import { $isSceneOpen } from '../state/place.ts';
import { sendMove } from '../state/taps.ts';
import type { AttemptTracker } from './model/schema.ts';

/** A new clock needs the GM to weigh the threat or the demand, so it opens the Scene. */
export function findLeverage(tracker: AttemptTracker) {
  sendMove(tracker, 'findLeverage');
  $isSceneOpen.set(true);
}

export function AttemptEvents({ tracker }: PaneProps<AttemptTracker>) {
  const { attempt } = tracker;
  const { approach, status, trickDiscovered } = attempt;
  const other = otherApproach(approach);

  function switchOver() {
    sendMove(tracker, 'changeApproach', other);
    if (!resumable(attempt)) $isSceneOpen.set(true);
  }

  const events: [name: string, isPossible: boolean, happen: () => void][] = [
    [`Switch to ${other}`, !hasGivenIn(attempt), switchOver],
    ['Trick discovered', status === 'open' && !trickDiscovered, () => sendMove(tracker, 'discoverTrick')],
    ['Leverage lost', approach === 'coercion' && status !== 'ended', () => sendMove(tracker, 'loseLeverage')],
    ['Cancel', true, () => undefined],
  ];

  return (
    <div class="even-buttons">
      {events.map(
        ([name, isPossible, happen]) =>
          isPossible && (
            <Button
              key={name}
              onClick={() => {
                closeTool();
                happen();
              }}
            >
              {name}
            </Button>
          ),
      )}
    </div>
  );
}
