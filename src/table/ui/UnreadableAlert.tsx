import { useState } from 'preact/hooks';
import { count } from '@/rules/words.ts';
import { download, jsonFile } from '@/share/download.ts';
import { Button } from '@/ui/Button.tsx';
import { quotedName } from '../model/campaign.ts';
import { isNewer, writeSave } from '../storage/envelope.ts';
import type { SavedCampaign } from '../storage/saved-campaign.ts';
import { Confirm } from './controls/Confirm.tsx';
import { ReloadToUpdate } from './controls/Unreadable.tsx';
import { saves } from './state/saves.ts';

export function UnreadableAlert({ id, campaign, records, unreadable }: SavedCampaign & { id: string }) {
  const [asking, setAsking] = useState(false);
  const newer = unreadable.some((key) => isNewer(records.get(key)));
  const lostHead = campaign && unreadable.some((key) => !/:(tracker|history|lineage)/.test(key));
  return (
    <div class="alert" role="alert">
      <p>
        <b>
          {campaign ? `Part of ${quotedName(campaign.head)}` : 'A saved campaign'}{' '}
          {newer ? 'is from a newer version of Parley' : 'is damaged'}, and cannot be opened.
        </b>{' '}
        It has been kept exactly as it was.{' '}
        {lostHead &&
          `${count(campaign.trackers.length, 'tracker')} opened whole, but check the campaign’s name, game time, cast and house rules.`}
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
