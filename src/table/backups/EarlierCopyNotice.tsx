import { useStore } from '@nanostores/preact';
import { Button } from '@/ui/Button.tsx';
import { quotedName, type Head } from '../model/campaign.ts';
import { formatRealTime } from '../controls/real-time.ts';
import { $campaign, goBackTo, openCampaign } from '../state/campaigns.ts';
import { $campaigns } from '../state/saves.ts';

export const earlierInWords = (head: Head) =>
  `${quotedName(head)}, as it was until ${formatRealTime(head.earlier?.keptAt ?? 0)}`;

export function EarlierCopyNotice() {
  const [copy, campaigns] = [useStore($campaign), useStore($campaigns)];
  const { earlier } = copy.head;
  if (!earlier) return null;
  return (
    <section class="alert mild" aria-label="Earlier copy">
      <p role="status">
        <b>This is an earlier copy:</b> {earlierInWords(copy.head)}. What you do here changes only the copy.
      </p>
      <div class="even-buttons">
        {campaigns.some(({ head }) => head.id === earlier.of) && (
          <Button kind="primary" onClick={() => openCampaign(earlier.of)}>
            Return to the campaign
          </Button>
        )}
        <Button onClick={() => goBackTo(copy)}>Make this copy the campaign</Button>
      </div>
    </section>
  );
}
