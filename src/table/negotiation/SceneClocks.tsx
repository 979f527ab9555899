import type { PaneProps } from '../tracker/pane-props.ts';
import { isSecret } from '../tracker/seats.ts';
import { RoleClock } from '@/ui/RoleClock.tsx';
import { $dialog } from '../ui/state/dialog.ts';
import { sendMove } from '../ui/state/taps.ts';
import { isClockHidden } from './for-players.ts';
import { OfferStrip } from './OfferStrip.tsx';
import type { SceneTracker } from './schema.ts';
import { namedScene } from './seats.ts';
import { trackedClocks } from './words.ts';

export function SceneClocks({
  tracker,
  campaign: {
    head: { cast },
  },
}: PaneProps<SceneTracker>) {
  const clocks = trackedClocks(namedScene(tracker, cast));
  return (
    <>
      <div class={clocks.length > 4 ? 'clocks many' : 'clocks'}>
        {clocks.map(({ id, ...face }) => (
          <button
            key={id}
            type="button"
            class="clock-button"
            aria-haspopup="dialog"
            onClick={() => $dialog.set({ name: 'clock', clockId: id })}
          >
            <RoleClock {...face} />{' '}
            {isClockHidden(tracker, id) && (
              <small>{isSecret(tracker, face.owner ?? '') ? 'Secret' : 'Numbers hidden'}</small>
            )}
          </button>
        ))}
        {!tracker.scene.persuasion && (
          <button
            key="vacant"
            type="button"
            class="clock-button vacant"
            onClick={() => sendMove(tracker, 'addPersuasion')}
          >
            Add a Persuasion Clock
          </button>
        )}
      </div>
      <OfferStrip tracker={tracker} cast={cast} />
    </>
  );
}
