import { useStore } from '@nanostores/preact';
import { Button } from '@/ui/Button.tsx';
import { quotedName, type Campaign } from '../model/campaign.ts';
import type { Trouble } from '../storage/saves.ts';
import { ExportBackup } from './Backup.tsx';
import { $campaigns, $cleared, $saved, $trouble, saves } from './state/saves.ts';
import { UnreadableAlert } from './UnreadableAlert.tsx';

export const TROUBLES: Record<Trouble, string> = {
  blocked: 'This browser blocks storage for this site.',
  full: 'This browser’s storage for this site is full. Deleting an old campaign makes room.',
  stalled: 'This browser’s storage is not answering. Closing other tabs of the table may help.',
};

function ClearedAlert({ campaigns }: { campaigns: Campaign[] }) {
  function saveAgain() {
    for (const campaign of $campaigns.get())
      if (campaigns.some(({ head }) => head.id === campaign.head.id))
        saves.send(campaign.head.id, { type: 'create', campaign });
  }
  return (
    <div class="alert" role="alert">
      <p>
        <b>This browser has cleared the table’s saves.</b> Only this tab still has{' '}
        {campaigns.map(({ head }) => quotedName(head)).join(', ')}.
      </p>
      <div class="buttons">
        <Button kind="primary" onClick={saveAgain}>
          Save {campaigns.length > 1 ? 'them' : 'it'} again
        </Button>
        <ExportBackup />
      </div>
    </div>
  );
}

/** `lost` is what the address names but is not here. */
export function Alerts({ lost }: { lost: string | null }) {
  const trouble = useStore($trouble);
  const saved = useStore($saved);
  const cleared = useStore($cleared);

  return (
    <div class="alerts">
      {lost && !trouble && (
        <p class="hint" role="status">
          The {lost} at this address is not here: it was deleted, or is saved in another browser.
        </p>
      )}
      {trouble && (
        <div class="alert" role="alert">
          <p>
            <b>The table is not saving.</b> {TROUBLES[trouble]} You can play on, and it will keep trying.
            Export a backup before you close this page.
          </p>
          <ExportBackup />
        </div>
      )}
      {cleared.length > 0 && <ClearedAlert campaigns={cleared} />}
      {saved.map((item) => item.unreadable.length > 0 && <UnreadableAlert key={item.id} {...item} />)}
    </div>
  );
}
