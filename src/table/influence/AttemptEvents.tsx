import { hasGivenIn, otherApproach, resumable } from '@/rules/influence/index.ts';
import { Button } from '@/ui/Button.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { closeTool } from '../state/dock.ts';
import { $dialog } from '../state/dialog.ts';
import { trackedClock } from './model/words.ts';
import { sendMove } from '../state/taps.ts';
import type { AttemptTracker } from './model/schema.ts';

export const openClock = ({ attempt }: AttemptTracker) =>
  $dialog.set({ name: 'clock', clockId: trackedClock(attempt).id });

/** A new clock needs the GM to weigh the threat or the demand, so its dialog opens. */
export function findLeverage(tracker: AttemptTracker) {
  sendMove(tracker, 'findLeverage');
  openClock(tracker);
}

export function AttemptEvents({ tracker }: PaneProps<AttemptTracker>) {
  const { attempt } = tracker;
  const { approach, status, trickDiscovered } = attempt;
  const other = otherApproach(approach);

  function switchOver() {
    sendMove(tracker, 'switchApproach', other);
    if (!resumable(attempt)) openClock(tracker);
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
