import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import type { Citation } from '@/rules/outcome.ts';
import { copy } from '@/share/copy.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import { entryInWords } from '../../model/kinds.ts';
import type { Tracker } from '../../model/tracker.ts';
import { turnOf } from '../../players/public-trackers.ts';
import { turnInChat } from '../../players/recap.ts';
import type { Told } from '../../tracker/kind.ts';
import type { Setting } from '../../tracker/setting.ts';
import { $notice, $refusal } from '../state/notices.ts';
import { isKnown } from './citations.ts';
import { RollNote } from './RollNote.tsx';

interface Props {
  tracker: Tracker;
  campaign: Setting;
  /** How things stand now. Whatever the last tap has said already is left out. */
  standing: Citation[];
}

/** What the last tap did, right under the buttons. Its height never follows its words, so a phone keeps the reasons folded. */
export function Latest({ tracker, campaign, standing }: Props) {
  const [refusal, notice] = [useStore($refusal), useStore($notice)];
  const [isOpen, setOpen] = useState(false);
  const entry = tracker.log.at(-1);
  const told = entry && entryInWords(tracker, entry, campaign.head.cast);
  const isRefused = refusal?.trackerId === tracker.id;
  const reasons = isRefused ? [refusal.because] : (told?.because.filter(isKnown) ?? []);
  const unsaid = standing.filter(({ says }) => !reasons.some((reason) => reason.says.includes(says)));
  const { what, effect }: Partial<Told> = isRefused
    ? { what: 'Not allowed', effect: refusal.because.says }
    : notice
      ? { what: notice }
      : (told ?? {});
  return (
    <div class={isOpen ? 'latest open' : 'latest'} tabIndex={-1}>
      <div class="strip">
        <p role="status">
          <b class={isRefused ? 'warning' : undefined}>{what}</b>
          {effect && '.'} <span>{effect}</span>
        </p>
        <span class="narrow-only">
          <Button kind="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Why
          </Button>
        </span>
        <Button kind="quiet" onClick={() => copy(turnInChat(turnOf(campaign, tracker)), 'Turn')}>
          Copy this turn
        </Button>
      </div>
      <div class="reasons">
        <Because citations={[...reasons, ...unsaid]} />
        {entry?.roll && <RollNote tracker={tracker} roll={entry.roll} />}
      </div>
    </div>
  );
}
