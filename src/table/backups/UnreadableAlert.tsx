import { useState } from 'preact/hooks';
import { download, jsonFile } from '@/share/download.ts';
import { Button } from '@/ui/Button.tsx';
import { quotedName } from '../model/campaign.ts';
import { isNewer, writeSave } from '../storage/envelope.ts';
import { lossesIn } from '../storage/salvage.ts';
import type { SavedCampaign } from '../storage/saved-campaign.ts';
import { Confirm } from '../controls/Confirm.tsx';
import { ReloadToUpdate } from '../controls/Unreadable.tsx';
import { saves } from '../state/saves.ts';
import { inList } from './in-list.ts';

export function UnreadableAlert({ id, ...saved }: SavedCampaign & { id: string }) {
  const { campaign, records, unreadable } = saved;
  const [asking, setAsking] = useState(false);
  const newer = unreadable.some((key) => isNewer(records.get(key)));
  return (
    <div class="alert" role="alert">
      <p>
        <b>
          {campaign ? `Part of ${quotedName(campaign.head)}` : 'A saved campaign'}{' '}
          {newer ? 'is from a newer version of Parley' : 'is damaged'}, and cannot be opened.
        </b>{' '}
        It has been kept exactly as it was.{' '}
        {campaign && `All else has opened, but for ${inList(lossesIn(saved))}.`}
      </p>
      <div class="buttons">
        {newer && <ReloadToUpdate />}
        <Button
          onClick={() =>
            download(jsonFile('parley-unreadable', writeSave('records', Object.fromEntries(records))))
          }
        >
          Download it
        </Button>
        <Button kind="danger" onClick={() => setAsking(true)}>
          Remove it…
        </Button>
      </div>
      {asking && (
        <Confirm
          title="Remove the unreadable data?"
          action="Remove it for good"
          onConfirm={() => saves.enter(id, { type: 'discard-unreadable' })}
          onClose={() => setAsking(false)}
        >
          <p>
            All that has opened stays. This cannot be undone, so download it first if you may want it
            repaired.
          </p>
        </Confirm>
      )}
    </div>
  );
}
