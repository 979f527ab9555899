import { copy } from '@/share/copy.ts';
import { Button } from '@/ui/Button.tsx';
import { trackerJournal } from '../../record/markdown.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { HouseRulesNote } from '../HouseRulesNote.tsx';
import { panesOf, type Props } from '../panes.ts';
import { printSheet } from '../print.tsx';
import { $dialog, closeDialog } from '../state/dialog.ts';
import { deleteTracker, sendMove, startAgain } from '../state/taps.ts';

const closing = (task: () => void) => () => {
  closeDialog();
  task();
};

/** What a tracker keeps off its play screen. */
export function MoreDialog({ tracker, campaign }: Props) {
  const { More } = panesOf(tracker);
  return (
    <Dialog title="More" onClose={closeDialog}>
      <div class="even-buttons">
        <Button onClick={() => $dialog.set({ name: 'players' })}>Show players</Button>
        <Button onClick={() => $dialog.set({ name: 'share-scene' })}>Share scene</Button>
        <Button onClick={closing(printSheet)}>Print</Button>
        <Button onClick={closing(() => copy(trackerJournal(tracker, campaign), 'Markdown'))}>
          Copy as Markdown
        </Button>
        <Button onClick={() => $dialog.set({ name: 'move' })}>Move to my other device</Button>
        <Button onClick={closing(() => startAgain(tracker))}>Run again</Button>
        <Button onClick={closing(() => sendMove(tracker, 'archive', !tracker.archived))}>
          {tracker.archived ? 'Unarchive' : 'Archive'}
        </Button>
        <Button kind="danger" onClick={closing(() => deleteTracker(tracker))}>
          Delete
        </Button>
      </div>
      {More && <More tracker={tracker} campaign={campaign} />}
      <HouseRulesNote tracker={tracker} houseRules={campaign.head.houseRules} worded={campaign.head.worded} />
    </Dialog>
  );
}
