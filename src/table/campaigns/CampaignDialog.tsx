import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { count } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import { campaignName, quotedName, type Campaign } from '../model/campaign.ts';
import { ExportBackup } from '../backups/ExportBackup.tsx';
import { ImportBackup } from '../backups/ImportBackup.tsx';
import { Confirm } from '../controls/Confirm.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { CopyFacts } from '../backups/CopyFacts.tsx';
import { EarlierCopies } from '../backups/EarlierCopies.tsx';
import { earlierInWords } from '../backups/EarlierCopyNotice.tsx';
import { deleteCampaign, openCampaign, startCampaign } from '../state/campaigns.ts';
import { $dialog, closeDialog } from '../state/dialog.ts';
import { $campaigns } from '../state/saves.ts';
import { typing } from '../state/typing.ts';
import { ExportJournal } from '../record/ExportJournal.tsx';
import '../controls/row.css';
import { CampaignRules } from '../house-rules/CampaignRules.tsx';

export function CampaignDialog({ campaign }: { campaign: Campaign }) {
  const { head, trackers } = campaign;
  const others = useStore($campaigns).filter((other) => other.head.id !== head.id && !other.head.earlier);
  const [deleting, setDeleting] = useState(false);
  const what = head.earlier ? 'earlier copy' : 'campaign';

  function start() {
    startCampaign();
    $dialog.set({ name: 'campaigns' });
  }

  return (
    <Dialog title="Campaigns" onClose={closeDialog}>
      <Field label="This campaign’s name" {...typing(head.name, (name) => ({ type: 'rename', name }))} />
      <div class="menu">
        <ExportBackup />
        <ImportBackup />
        <ExportJournal campaign={campaign} />
        <details>
          <summary>House rules</summary>
          <CampaignRules head={head} />
        </details>
        <Button kind="danger" onClick={() => setDeleting(true)}>
          Delete this {what}…
        </Button>
      </div>
      <section>
        <h3 class="eyebrow">Other campaigns</h3>
        <ul class="rows">
          {others.map((other) => (
            <li key={other.head.id}>
              <button type="button" class="row" onClick={() => openCampaign(other.head.id)}>
                <span class="words">
                  <b class="clamp">
                    <bdi>{campaignName(other.head)}</bdi>
                  </b>{' '}
                  <CopyFacts campaign={other} />
                </span>
              </button>
            </li>
          ))}
        </ul>
        <div class="menu">
          <Button onClick={start}>New campaign</Button>
        </div>
      </section>
      <EarlierCopies />
      {deleting && (
        <Confirm
          title={`Delete this ${what}?`}
          action="Delete it for good"
          onConfirm={() => deleteCampaign(head.id)}
          onClose={() => setDeleting(false)}
        >
          <p>
            {head.earlier ? `${earlierInWords(head)},` : quotedName(head)} and its{' '}
            {count(trackers.length, 'scene')} will go, and Undo cannot bring it back. A backup can.
          </p>
          <div>
            <ExportBackup />
          </div>
        </Confirm>
      )}
    </Dialog>
  );
}
