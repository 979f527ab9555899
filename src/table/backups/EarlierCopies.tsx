import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { type Campaign } from '../model/campaign.ts';
import { Confirm } from '../controls/Confirm.tsx';
import { earlierInWords } from './EarlierCopyNotice.tsx';
import { CopyFacts } from './CopyFacts.tsx';
import { goBackTo, openCampaign } from '../state/campaigns.ts';
import { closeDialog } from '../state/dialog.ts';
import { $campaigns, saves } from '../state/saves.ts';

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
      <p class="hint">If you go back to one, the campaign as it is now is kept here as an earlier copy.</p>
      <ul class="plain-list arrivals">
        {copies.map((copy) => (
          <EarlierCopy key={copy.head.id} copy={copy} />
        ))}
      </ul>
    </section>
  );
}
