import { Button } from '@/ui/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import type { Tracker } from '../model/kinds.ts';
import { closeDialog } from '../state/dialog.ts';
import { $writing } from '../state/place.ts';
import { sendMove } from '../state/taps.ts';
import { CALLS } from '../tracker/log.ts';

export function EndDialog({ tracker }: { tracker: Tracker }) {
  function end(result: 'succeeded' | 'failed') {
    closeDialog();
    $writing.set(null);
    sendMove(tracker, 'end', result);
  }
  return (
    <Dialog title="End the scene" onClose={closeDialog}>
      <div class="even-buttons">
        <Button onClick={() => end('succeeded')}>{CALLS.succeeded}</Button>
        <Button onClick={() => end('failed')}>{CALLS.failed}</Button>
      </div>
      <p class="hint">
        It is your call, whatever the clocks say. The players are told, and Undo takes it back.
      </p>
    </Dialog>
  );
}
