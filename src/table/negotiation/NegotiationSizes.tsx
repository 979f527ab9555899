import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { Button } from '@/ui/Button.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { sendMove } from '../state/taps.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation } from './model/seats.ts';
import { trackedClocks } from './model/words.ts';

const OPTIONAL = [
  { id: 'persuasion', name: 'Persuasion Clock', add: 'addPersuasion' },
  { id: 'timer', name: 'Timer Clock', add: 'addTimer' },
] as const;

export const NegotiationSizes = ({ tracker, campaign }: PaneProps<NegotiationTracker>) => (
  <>
    <div class="fields">
      {trackedClocks(namedNegotiation(tracker, campaign.head.cast)).map(({ id, name, clock }) => (
        <NumberField
          key={id}
          label={name}
          value={clock.size}
          min={1}
          max={MAX_CLOCK_SIZE}
          onNumber={(size) => sendMove(tracker, 'resizeClock', { clock: id, size })}
        />
      ))}
    </div>
    <div class="actions">
      {OPTIONAL.map(({ id, name, add }) => (
        <Button
          key={id}
          kind="quiet"
          onClick={() =>
            tracker.negotiation[id] ? sendMove(tracker, 'removeClock', id) : sendMove(tracker, add)
          }
        >
          {tracker.negotiation[id] ? 'Remove the' : 'Add a'} {name}
        </Button>
      ))}
    </div>
  </>
);
