import { Button } from '@/ui/Button.tsx';
import { EndTheScene } from '../controls/EndTheScene.tsx';
import { ExportJournal } from '../record/ExportJournal.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { HouseRulesNote } from '../house-rules/HouseRulesNote.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { screensOf } from '../screens/kinds.ts';
import { RulesDiffer } from '../house-rules/RulesDiffer.tsx';
import { printSheet } from '../record/print.tsx';
import { $dialog, closeDialog } from '../state/dialog.ts';
import { deleteTracker, sendMove, startAgain } from '../state/taps.ts';

const closing = (task: () => void) => () => {
  closeDialog();
  task();
};

/** A tracker's less common commands, which are kept off the play screen. */
export function MoreDialog({ tracker, campaign }: PaneProps) {
  const { More } = screensOf(tracker);
  return (
    <Dialog title="More" onClose={closeDialog}>
      <div class="menu">
        <Button onClick={() => $dialog.set({ name: 'players' })}>Show players</Button>
        <EndTheScene />
        <Button onClick={() => $dialog.set({ name: 'share-scene' })}>Share scene</Button>
        <Button onClick={closing(printSheet)}>Print</Button>
        <ExportJournal campaign={campaign} tracker={tracker} />
        <Button onClick={closing(() => startAgain(tracker))}>Run again</Button>
        <Button onClick={closing(() => sendMove(tracker, 'archive', !tracker.archived))}>
          {tracker.archived ? 'Unarchive' : 'Archive'}
        </Button>
        <Button kind="danger" onClick={closing(() => deleteTracker(tracker))}>
          Delete
        </Button>
        {More && <More tracker={tracker} campaign={campaign} />}
      </div>
      <RulesDiffer head={campaign.head} />
      <HouseRulesNote tracker={tracker} houseRules={campaign.head.houseRules} worded={campaign.head.worded} />
    </Dialog>
  );
}
