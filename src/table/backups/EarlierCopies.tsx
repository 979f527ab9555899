import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { quotedName, type Campaign, type Head } from '../model/campaign.ts';
import { Confirm } from '../controls/Confirm.tsx';
import { CopyFacts } from './CopyFacts.tsx';
import { formatRealTime } from '../controls/real-time.ts';
import { $campaign, goBackTo, openCampaign } from '../state/campaigns.ts';
import { closeDialog } from '../state/dialog.ts';
import { $campaigns, saves } from '../state/saves.ts';

export const earlierInWords = (head: Head) =>
  `${quotedName(head)}, as it was until ${formatRealTime(head.earlier?.keptAt ?? 0)}`;

function EarlierCopy({ copy }: { copy: Campaign }) {
  const [isDeleting, setDeleting] = useState(false);
  return (
    <li class="board">
      <b>{earlierInWords(copy.head)}</b> <CopyFacts campaign={copy} />
      <div class="actions">
        <Button kind="quiet" onClick={() => openCampaign(copy.head.id)}>
          Open
        </Button>
        <Button kind="quiet" onClick={() => goBackTo(copy).then(closeDialog)}>
          Go back to this copy
        </Button>
        <Button kind="danger" onClick={() => setDeleting(true)}>
          Delete…
        </Button>
      </div>
      {isDeleting && (
        <Confirm
          title="Delete this earlier copy?"
          action="Delete it for good"
          onConfirm={() => saves.enter(copy.head.id, { type: 'delete' })}
          onClose={() => setDeleting(false)}
        >
          <p>
            {earlierInWords(copy.head)}, will go. The campaign itself stays. Undo cannot bring a copy back.
          </p>
        </Confirm>
      )}
    </li>
  );
}

export function EarlierCopies() {
  const copies = useStore($campaigns).filter(({ head }) => head.earlier);
  if (!copies.length) return null;
  return (
    <section>
      <h3 class="eyebrow">Earlier copies</h3>
      <p class="hint">Going back to one keeps the present campaign here in its place.</p>
      <ul class="plain-list arrivals">
        {copies.map((copy) => (
          <EarlierCopy key={copy.head.id} copy={copy} />
        ))}
      </ul>
    </section>
  );
}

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
