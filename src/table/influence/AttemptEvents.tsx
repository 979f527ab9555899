import { hasGivenIn, otherApproach, resumable } from '@/rules/influence/index.ts';
import { Button } from '@/ui/Button.tsx';
import type { PaneProps } from '../tracker/pane-props.ts';
import { $isSceneOpen } from '../ui/state/place.ts';
import { sendMove } from '../ui/state/taps.ts';
import type { AttemptTracker } from './schema.ts';

/** A new clock needs the GM to weigh the threat or the demand, so it opens the set-up. */
export function AttemptEvents({ tracker }: PaneProps<AttemptTracker>) {
  const { attempt } = tracker;
  const { approach, status, trickDiscovered } = attempt;
  const other = otherApproach(approach);

  function switchOver() {
    sendMove(tracker, 'changeApproach', other);
    if (!resumable(attempt)) $isSceneOpen.set(true);
  }

  function startAgain() {
    sendMove(tracker, 'findLeverage');
    $isSceneOpen.set(true);
  }

  return (
    <div class="even-buttons">
      <Button key={other} off={hasGivenIn(attempt)} onClick={switchOver}>
        Switch to {other}
      </Button>
      <Button off={status !== 'open' || trickDiscovered} onClick={() => sendMove(tracker, 'discoverTrick')}>
        Trick discovered
      </Button>
      {approach === 'coercion' && (
        <>
          <Button
            off={status === 'ended' || status === 'demand-met'}
            onClick={() => sendMove(tracker, 'loseLeverage')}
          >
            Leverage lost
          </Button>
          <Button off={status !== 'ended'} onClick={startAgain}>
            New leverage
          </Button>
        </>
      )}
    </div>
  );
}
