import { useStore } from '@nanostores/preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Citation } from '@/rules/outcome.ts';
import { copy } from '@/share/copy.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Tracker } from '../../model/tracker.ts';
import { turnOf } from '../../players/public-trackers.ts';
import { turnInChat } from '../../players/recap.ts';
import type { Setting } from '../../tracker/setting.ts';
import { $refusal } from '../state/notices.ts';
import { citationsOf } from './citations.ts';
import { RollNote } from './RollNote.tsx';

interface Props {
  tracker: Tracker;
  campaign: Setting;
  /** How things stand now. Whatever the last tap has said already is left out. */
  standing: Citation[];
  /** What the GM must see or decide before anything else. */
  children?: ComponentChildren;
}

/** What the last tap did and why, right under the buttons. */
export function Latest({ tracker, campaign, standing, children }: Props) {
  const refusal = useStore($refusal);
  const entry = tracker.log.at(-1);
  const roll = entry?.roll;
  const [noted, setNoted] = useState<string>();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.querySelector<HTMLElement>('[type=text]')?.focus(), [noted]);

  function copyTurn() {
    const { view, isSecret } = turnOf(campaign, tracker);
    void copy(turnInChat(view), isSecret ? 'That roll is hidden, so only the clocks were' : 'Turn');
  }

  const isRefused = refusal?.trackerId === tracker.id;
  const reasons = isRefused ? [refusal.because] : entry ? citationsOf(entry) : [];
  const unsaid = standing.filter(({ says }) => !reasons.some((reason) => reason.says.includes(says)));
  const isNoting = roll && (noted === roll.id || roll.note);
  return (
    <div ref={panel} class="latest" tabIndex={-1}>
      {children}
      <div class="actions">
        <Button kind="quiet" onClick={copyTurn}>
          Copy this turn
        </Button>
        {roll && (
          <Button kind="quiet" off={!!isNoting} onClick={() => setNoted(roll.id)}>
            Add a line
          </Button>
        )}
      </div>
      <div role="status">
        <b class={isRefused ? 'warning' : undefined}>{isRefused ? 'Not allowed' : entry?.what}</b>
        <Because citations={[...reasons, ...unsaid]} />
      </div>
      {isNoting && (
        <div onInput={() => setNoted(roll.id)}>
          <RollNote tracker={tracker} roll={roll} />
        </div>
      )}
    </div>
  );
}
