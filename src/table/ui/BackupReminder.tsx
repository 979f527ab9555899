import { useStore } from '@nanostores/preact';
import { inSentence } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { campaignName } from '../model/campaign.ts';
import { ExportBackup, ImportBackup } from './Backup.tsx';
import { $isPersistent, $isSafariTab } from './state/backups.ts';
import { $dialog } from './state/dialog.ts';
import { $saved } from './state/saves.ts';

// Making a format takes longer than all the rest of a tap, so it is made once, and only if it is needed.
let dayFormat: Intl.DateTimeFormat | undefined;

function dayOf(time: number) {
  dayFormat ??= new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long' });
  return dayFormat.format(time);
}

/** Lists the campaigns that have changed since their last backup, unless the browser has promised to keep them. */
export function BackupReminder() {
  const isSafariTab = useStore($isSafariTab);
  const isPersistent = useStore($isPersistent);
  const saved = useStore($saved).flatMap(({ campaign, status }) =>
    campaign ? [{ head: campaign.head, since: status.unbackedSince }] : [],
  );
  const atRisk = saved.flatMap(({ head, since }) =>
    since === null || isPersistent ? [] : [{ head, since }],
  );
  return (
    <section class={atRisk.length ? 'backups at-risk' : 'backups'} aria-label="Backups">
      {atRisk.length > 0 && (
        <>
          <b>Not yet backed up</b>
          <ul class="plain-list">
            {atRisk.map(({ head, since }) => (
              <li key={head.id}>
                {inSentence(campaignName(head))}: changes since {dayOf(since)}
              </li>
            ))}
          </ul>
        </>
      )}
      <p class="hint">
        {!isPersistent && saved.length > 0 && !atRisk.length && 'Everything is in a backup. '}
        {isSafariTab
          ? 'Safari deletes a site’s saves after a week of use without a visit.'
          : `Campaigns are saved in this browser only${isPersistent ? '' : ', and it may clear them'}.`}
      </p>
      <div class="buttons">
        <ExportBackup />
        <ImportBackup />
        {isSafariTab && (
          <Button onClick={() => $dialog.set({ name: 'home-screen' })}>
            Keep them safe on the Home Screen…
          </Button>
        )}
      </div>
    </section>
  );
}
