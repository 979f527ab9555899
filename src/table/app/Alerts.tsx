import { useStore } from '@nanostores/preact';
import type { ComponentChildren } from 'preact';
import { Button } from '@/ui/Button.tsx';
import { quotedName, type Campaign } from '../model/campaign.ts';
import { adding } from '../storage/arrival.ts';
import type { Trouble } from '../storage/database.ts';
import { ExportBackup } from '../backups/ExportBackup.tsx';
import { ImportBackup } from '../backups/ImportBackup.tsx';
import { ReloadToUpdate } from '../controls/Unreadable.tsx';
import { EarlierCopyNotice } from '../backups/EarlierCopyNotice.tsx';
import { startCampaign } from '../state/campaigns.ts';
import { $offered } from '../state/incoming.ts';
import { $campaigns, $isShut, $saved, $stranded, $troubles, $unread, saves } from '../state/saves.ts';
import { TROUBLES } from '../state/troubles.ts';
import { OnDemand } from '@/ui/OnDemand.tsx';

const loadUnreadable = () => import('../backups/UnreadableAlert.tsx');

const Alert = ({ children, actions }: { children: ComponentChildren; actions: ComponentChildren }) => (
  <div class="alert" role="alert">
    <p>{children}</p>
    <div class="buttons">{actions}</div>
  </div>
);

const namesOf = (campaigns: Campaign[]) =>
  [...new Set(campaigns.map(({ head }) => quotedName(head)))].join(', ');

/** `id` names the campaign that has the trouble. It is left out when the trouble affects every campaign. */
function TroubleAlert({ trouble, id }: { trouble: Trouble; id?: string }) {
  const campaigns = useStore($campaigns).filter(({ head }) => !id || head.id === id);
  const canPlay = !useStore($isShut) && (!id || campaigns.length > 0);
  const failure = canPlay ? 'is not saving' : 'could not be read';
  const subject = id ? namesOf(campaigns) || 'A saved campaign' : canPlay ? 'The table' : 'Your saves';
  return (
    <Alert
      actions={
        <>
          {trouble === 'newer' && <ReloadToUpdate />}
          {canPlay && <ExportBackup />}
        </>
      }
    >
      <b>
        {subject} {failure}.
      </b>{' '}
      {TROUBLES[trouble]}{' '}
      {trouble !== 'newer' &&
        (canPlay
          ? 'You can play on, and it will keep trying. Export a backup before you close this page.'
          : 'Nothing has been changed, and it will keep trying.')}
    </Alert>
  );
}

function StrandedAlert({ copies }: { copies: Campaign[] }) {
  async function saveAgain() {
    for (const copy of copies)
      if (!$saved.get().some(({ id, campaign }) => campaign && id === copy.head.id))
        await saves.put([adding(copy)]);
    // A copy that is still stranded either has a saved campaign under its id or failed to save, so the GM must decide.
    if ($stranded.get().length) $offered.set({ copies: $stranded.get() });
  }
  return (
    <Alert
      actions={
        <>
          <Button kind="primary" onClick={saveAgain}>
            Save {copies.length > 1 ? 'them' : 'it'} again
          </Button>
          <ExportBackup />
        </>
      }
    >
      <b>This browser has cleared the table’s saves.</b> Only this tab still has {namesOf(copies)}.
    </Alert>
  );
}

/** `lost` is "campaign" or "scene" when the address names one that this browser does not have. */
export function Alerts({ lost }: { lost: string | null }) {
  const [unread, troubles] = [useStore($unread), useStore($troubles)];
  const [saved, stranded] = [useStore($saved), useStore($stranded)];
  const isShut = useStore($isShut);
  return (
    <div class="alerts">
      {lost && !unread && !troubles.length && !isShut && (
        <p class="hint" role="status">
          The {lost} at this address is not here: it was deleted, or is saved in another browser.
        </p>
      )}
      {unread ? (
        <TroubleAlert trouble={unread} />
      ) : (
        troubles.map(([id, trouble]) => <TroubleAlert key={id} id={id} trouble={trouble} />)
      )}
      {stranded.length > 0 && <StrandedAlert copies={stranded} />}
      {saved.map(
        (item) =>
          item.unreadable.length > 0 && (
            <OnDemand key={item.id} load={loadUnreadable}>
              {({ UnreadableAlert }) => <UnreadableAlert {...item} />}
            </OnDemand>
          ),
      )}
      <EarlierCopyNotice />
      {isShut && (
        <div class="buttons">
          <ImportBackup />
          <Button onClick={startCampaign}>Start another campaign</Button>
        </div>
      )}
    </div>
  );
}
