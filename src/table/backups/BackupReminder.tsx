import { useStore } from '@nanostores/preact';
import { inSentence } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { lastStamp, stepsSince } from '../model/lineage.ts';
import type { SavedCampaign } from '../storage/saved-campaign.ts';
import { ExportBackup } from './ExportBackup.tsx';
import { ImportBackup } from './ImportBackup.tsx';
import { formatRealTime } from '../controls/real-time.ts';
import { $isPersistent, $safari } from '../state/persistence.ts';
import { $dialog } from '../state/dialog.ts';
import { $saved } from '../state/saves.ts';
import './backups.css';

function exportInWords(campaign: Campaign, { exported }: SavedCampaign['status']) {
  if (!exported) return 'never exported from here';
  return `last exported ${formatRealTime(exported.at)}${exported.stamp === lastStamp(campaign) ? '' : ', and changed since'}`;
}

/** The number of steps without a backup at which the GM is reminded. It is about one scene, played or written. */
const AN_EVENING = 20;

const stepsAtRisk = (campaign: Campaign, { exported, imported }: SavedCampaign['status']) =>
  Math.min(stepsSince(campaign, exported?.stamp), stepsSince(campaign, imported));

/** Says when each campaign was last exported. The page cannot know whether the GM kept the file. */
export function BackupReminder() {
  const safari = useStore($safari);
  const isSafariTab = safari && !safari.isApp;
  const isPersistent = useStore($isPersistent);
  const saved = useStore($saved).flatMap(({ campaign, status }) =>
    campaign && !campaign.head.earlier ? { campaign, status } : [],
  );
  const isAtRisk =
    !isPersistent && saved.some(({ campaign, status }) => stepsAtRisk(campaign, status) >= AN_EVENING);
  return (
    <section class={isAtRisk ? 'backups at-risk' : 'backups'} aria-label="Backups">
      {isAtRisk && <b>Time for a backup</b>}
      {saved.length > 0 && (
        <ul class="plain-list">
          {saved.map(({ campaign, status }) => (
            <li key={campaign.head.id}>
              {inSentence(campaignName(campaign.head))}: {exportInWords(campaign, status)}
            </li>
          ))}
        </ul>
      )}
      <p class="hint">
        {isSafariTab
          ? 'Safari deletes a site’s saves after a week of use without a visit.'
          : `Campaigns are saved in this browser only${isPersistent ? '' : ', and it may clear them'}.`}
      </p>
      <div class="actions">
        <ExportBackup />
        <ImportBackup />
        {isSafariTab && safari.isIos && (
          <Button onClick={() => $dialog.set({ name: 'home-screen' })}>
            Keep them safe on the Home Screen…
          </Button>
        )}
      </div>
    </section>
  );
}
