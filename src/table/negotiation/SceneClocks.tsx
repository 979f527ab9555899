import { RoleClock } from '../ui/controls/RoleClock.tsx';
import { move } from '../ui/state/taps.ts';
import { $dialog } from '../ui/state/dialog.ts';
import type { SceneTracker } from './schema.ts';
import { trackedClocks } from './words.ts';

export function SceneClocks({ tracker }: { tracker: SceneTracker }) {
  const clocks = trackedClocks(tracker.scene);
  return (
    <div class={clocks.length > 4 ? 'clocks many' : 'clocks'}>
      {clocks.map(({ id, ...face }) => (
        <button
          key={id}
          type="button"
          class="clock-button"
          aria-haspopup="dialog"
          onClick={() => $dialog.set({ name: 'clock', clockId: id })}
        >
          <RoleClock {...face} /> {tracker.hidden.includes(id) && <small>Hidden</small>}
        </button>
      ))}
      {!tracker.scene.persuasion && (
        <button
          key="vacant"
          type="button"
          class="clock-button vacant"
          onClick={() => move(tracker, 'addPersuasion')}
        >
          Add a Persuasion Clock
        </button>
      )}
    </div>
  );
}
