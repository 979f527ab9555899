import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { count } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import { OnDemand } from '@/ui/OnDemand.tsx';
import { campaignName, quotedName, type Campaign } from '../model/campaign.ts';
import { ExportBackup } from '../backups/ExportBackup.tsx';
import { ImportBackup } from '../backups/ImportBackup.tsx';
import { Confirm } from '../controls/Confirm.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { CopyFacts } from '../backups/CopyFacts.tsx';
import { EarlierCopies, earlierInWords } from '../backups/EarlierCopies.tsx';
import { deleteCampaign, openCampaign, startCampaign } from '../state/campaigns.ts';
import { $dialog, closeDialog } from '../state/dialog.ts';
import { $campaigns } from '../state/saves.ts';
import { typing } from '../state/typing.ts';
import { ExportJournal } from '../record/ExportJournal.tsx';
import '../controls/row.css';

const loadRules = () => import('../house-rules/CampaignRules.tsx');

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
      <div class="even-buttons">
        <ExportBackup />
        <ImportBackup />
        <ExportJournal campaign={campaign} />
      </div>
      <p class="hint">
        A backup keeps your play safe, or takes it to another device. A journal is for reading.
      </p>
      {others.length > 0 && (
        <section>
          <h3 class="eyebrow">Switch to</h3>
          <ul class="rows">
            {others.map((other) => (
              <li key={other.head.id}>
                <button type="button" class="row" onClick={() => openCampaign(other.head.id)}>
                  <span>
                    <b class="clamp">
                      <bdi>{campaignName(other.head)}</bdi>
                    </b>{' '}
                    <CopyFacts campaign={other} />
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <div class="buttons">
        <Button onClick={start}>New campaign</Button>
        <Button kind="danger" onClick={() => setDeleting(true)}>
          Delete this {what}…
        </Button>
      </div>
      <EarlierCopies />
      <OnDemand load={loadRules}>{({ CampaignRules }) => <CampaignRules head={head} />}</OnDemand>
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
