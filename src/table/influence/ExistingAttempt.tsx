import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Person } from '../cast/model/people.ts';
import { deleteTracker, sendMove, openTracker } from '../state/taps.ts';
import { holdsOnlyItsDemand, ONE_CLOCK } from './model/same-demand.ts';
import type { AttemptTracker } from './model/schema.ts';
import { titleOf } from './model/words.ts';
import '../controls/verdict.css';

export function ExistingAttempt({
  tracker,
  existing,
  cast,
}: {
  cast: Person[];
  tracker: AttemptTracker;
  existing: AttemptTracker;
}) {
  function open() {
    if (holdsOnlyItsDemand(tracker)) deleteTracker(tracker, existing.id);
    else openTracker(existing.id);
  }
  return (
    <div class="verdict board" role="status">
      <b>
        This demand already has a clock: <bdi>{titleOf(existing, cast)}</bdi>
        {existing.archived && ', in the archive'}
      </b>
      <Because citations={[ONE_CLOCK]} />
      <div class="buttons">
        <Button kind="primary" onClick={open}>
          Open the existing attempt
        </Button>
        <Button kind="quiet" onClick={() => sendMove(tracker, 'keepSeparate')}>
          Keep this one apart
        </Button>
      </div>
    </div>
  );
}
