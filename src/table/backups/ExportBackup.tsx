import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { toast } from '@/browser/toast.ts';
import { download, hasShareSheet, jsonFile, shareOrDownload } from '@/share/download.ts';
import { Button } from '@/ui/Button.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { campaignName, quotedName, type Campaign } from '../model/campaign.ts';
import { lastStamp } from '../model/lineage.ts';
import { isTooLarge, MAX_FILE_MB, writeBackup } from '../storage/backup.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { $campaign } from '../state/campaigns.ts';
import { $campaigns, $saved, saves } from '../state/saves.ts';

const SCOPES = { all: 'All campaigns', one: 'This campaign' };

function backupOf(campaigns: Campaign[]) {
  const [first, second] = campaigns;
  const name = first && !second ? `backup-${campaignName(first.head)}` : 'backup';
  return jsonFile(`parley-${name}`, writeBackup(campaigns));
}

function noteExported(campaigns: Campaign[]) {
  for (const campaign of campaigns)
    if ($saved.get().some(({ id }) => id === campaign.head.id))
      saves.enter(campaign.head.id, { type: 'exported', stamp: lastStamp(campaign) });
}

/** Returns false if the GM has no file, such as after dismissing the share sheet. */
async function exportBackup(campaigns: Campaign[], way: 'save' | 'send') {
  const file = backupOf(campaigns);
  if (campaigns.length > 1 && isTooLarge(file)) {
    toast(`Together they pass a backup’s limit of ${MAX_FILE_MB} MB. Export one campaign at a time.`);
    return false;
  }
  if (way === 'save') download(file);
  else if (!(await shareOrDownload(file))) return false;
  noteExported(campaigns);
  return true;
}

function ExportDialog({ onClose }: { onClose: () => void }) {
  const [campaign, campaigns] = [useStore($campaign), useStore($campaigns)];
  const [scope, setScope] = useState<keyof typeof SCOPES>('all');
  const chosen = scope === 'all' && campaigns.length > 1 ? campaigns : [campaign];
  const finish = async (way: 'save' | 'send') => (await exportBackup(chosen, way)) && onClose();
  return (
    <Dialog title="Export backup" onClose={onClose}>
      {campaigns.length > 1 && (
        <Choice
          name="backup-scope"
          legend="What goes in it?"
          options={['all', 'one']}
          value={scope}
          labelOf={(id) => SCOPES[id]}
          onPick={setScope}
        />
      )}
      <div class="even-buttons">
        <Button kind="primary" onClick={() => finish('save')}>
          Save the file
        </Button>
        {hasShareSheet() && <Button onClick={() => finish('send')}>Send the file</Button>}
      </div>
      <p class="hint">
        One file holds {chosen.length > 1 ? 'every campaign and earlier copy' : quotedName(campaign.head)},
        with your secrets. To carry on from it on another device, tap “Import backup” there.
      </p>
    </Dialog>
  );
}

/** It asks only when there is a choice: of which campaigns, or between saving and sending. */
export function ExportBackup() {
  const [isAsking, setAsking] = useState(false);
  function start() {
    if ($campaigns.get().length > 1 || hasShareSheet()) setAsking(true);
    else void exportBackup($campaigns.get(), 'save');
  }
  return (
    <>
      <Button onClick={start}>Export backup</Button>
      {isAsking && <ExportDialog onClose={() => setAsking(false)} />}
    </>
  );
}
