import { reading } from '@/rules/clock.ts';
import { formatDuration } from '@/rules/influence/index.ts';
import { count } from '@/rules/words.ts';
import { distinctTitle } from '../../model/kinds.ts';
import { changeInWords, passTime, type TimeChange } from '../../model/game-time.ts';
import type { Campaign } from '../../model/campaign.ts';
import { $pendingTime } from '../state/dialog.ts';
import { applyTime } from '../state/time.ts';
import { RuleLink, RulingLink } from '@/ui/RuleLinks.tsx';
import { Paged } from '../controls/Paged.tsx';
import { Confirm } from '../controls/Confirm.tsx';

export function LapseDialog({ campaign, time }: { campaign: Campaign; time: TimeChange }) {
  const { lapses } = passTime(campaign, time);
  return (
    <Confirm
      title={`${count(lapses.length, 'attempt')} will lapse`}
      action={time.houseRules ? 'Change it anyway' : `Skip ${formatDuration(time.skip ?? 0)} anyway`}
      onConfirm={() => applyTime(time)}
      onClose={() => $pendingTime.set(null)}
    >
      {time.houseRules && <p>{changeInWords(time, campaign.head.houseRules)}.</p>}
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
    </Confirm>
  );
}
