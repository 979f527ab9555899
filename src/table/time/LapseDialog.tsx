import { reading } from '@/rules/clock.ts';
import { formatDuration } from '@/rules/influence/index.ts';
import { count } from '@/rules/words.ts';
import { distinctTitle } from '../model/kinds.ts';
import { changeInWords, passTime, type TimeChange } from '../model/game-time.ts';
import type { Campaign } from '../model/campaign.ts';
import { $pendingTime } from '../state/dialog.ts';
import { applyTime } from '../state/time.ts';
import { RuleLink, RulingLink } from '@/ui/RuleLinks.tsx';
import { Paged } from '../controls/Paged.tsx';
import { Confirm } from '../controls/Confirm.tsx';
import { cuesPassed } from '../model/cues.ts';
import { Passage } from '../controls/Passage.tsx';

export function LapseDialog({ campaign, time }: { campaign: Campaign; time: TimeChange }) {
  const { lapses } = passTime(campaign, time);
  const cues = cuesPassed(campaign, time.skip);
  return (
    <Confirm
      title={
        lapses.length
          ? `${count(lapses.length, 'attempt')} will lapse`
          : `${count(cues.length, 'cue')} will fall due`
      }
      action={
        time.houseRules
          ? 'Change it anyway'
          : `Skip ${formatDuration(time.skip ?? 0)}${lapses.length ? ' anyway' : ''}`
      }
      onConfirm={() => applyTime(time)}
      onClose={() => $pendingTime.set(null)}
    >
      {time.houseRules && <p>{changeInWords(time, campaign.head.houseRules)}.</p>}
      {cues.map(({ tracker, when, text }) => (
        <Passage
          kind="cue"
          label={`${distinctTitle(tracker, campaign)}, ${when.toLowerCase()}`}
          text={text}
        />
      ))}
      {lapses.length > 0 && (
        <>
          <Paged class="plain-list" label="Attempts that will lapse" items={lapses} first={10}>
            {({ tracker, clock }) => (
              <li>
                <b>{distinctTitle(tracker, campaign)}</b>: persuasion goes from {reading(clock)} back to 0.
              </li>
            )}
          </Paged>
          <p class="hint">
            <RuleLink id="influence/expiry" /> · <RulingLink id="length-of-a-month" />
          </p>
        </>
      )}
    </Confirm>
  );
}
