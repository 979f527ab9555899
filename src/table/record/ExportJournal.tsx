import { useState } from 'preact/hooks';
import { copy } from '@/share/copy.ts';
import { datedFile, download } from '@/share/download.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { lastEvening } from '../model/evening.ts';
import { titleOf, type Tracker } from '../model/kinds.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { campaignJournal, eveningJournal, trackerJournal } from './markdown.ts';

interface Props {
  campaign: Campaign;
  /** The tracker whose More dialog holds this button, if any. */
  tracker?: Tracker;
}

/** The journals that there are to choose from, the likeliest first. */
function journalsOf({ campaign, tracker }: Props) {
  const name = campaignName(campaign.head);
  return [
    tracker && {
      label: 'This scene',
      holds: 'What you wrote for this scene, and its whole story.',
      name: titleOf(tracker, campaign.head.cast),
      write: () => trackerJournal(tracker, campaign),
    },
    {
      label: 'All',
      holds: 'The cast, the house rules and every scene of this campaign.',
      name: `${name}-journal`,
      write: () => campaignJournal(campaign),
    },
    lastEvening(campaign).played.length > 0 && {
      label: 'The last evening',
      holds: 'What was played since the last long pause, in every scene.',
      name: `${name}-last-evening`,
      write: () => eveningJournal(campaign),
    },
  ].filter((journal) => !!journal);
}

function JournalDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const journals = journalsOf(props);
  const [picked, setPicked] = useState<string>();
  const journal = journals.find(({ label }) => label === picked) ?? journals[0];
  if (!journal) return null;
  const { label, holds, name, write } = journal;
  return (
    <Dialog title="Export journal" onClose={onClose}>
      {journals.length > 1 && (
        <Choice
          name="journal-scope"
          legend="What goes in it?"
          options={journals.map((each) => each.label)}
          value={label}
          onPick={setPicked}
        />
      )}
      <div class="even-buttons">
        <Button kind="primary" onClick={() => download(datedFile(name, 'md', 'text/markdown', write()))}>
          Save the file
        </Button>
        <Button onClick={() => copy(write(), 'Journal')}>Copy</Button>
      </div>
      <p class="hint">{holds} It is Markdown, for your notebook, and holds your secrets.</p>
    </Dialog>
  );
}

export function ExportJournal(props: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>Export journal</Button>
      {isAsking && <JournalDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
