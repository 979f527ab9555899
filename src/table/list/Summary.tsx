import { formatDuration } from '@/rules/influence/index.ts';
import type { Campaign } from '../model/campaign.ts';
import { cuesAhead } from '../model/cues.ts';
import { distinctTitle } from '../model/kinds.ts';
import { summaryOf, type Row } from '../model/overview.ts';
import { daysAgoInWords } from '../controls/real-time.ts';

const NAMED = 2;

/** When the campaign was last played, and where game time has left its attempts. */
export function Summary({
  rows,
  campaign,
  isOnList,
}: {
  rows: Row[];
  campaign: Campaign;
  isOnList: boolean;
}) {
  const { canAct, waiting, lapsed, lapsesNext } = summaryOf(rows);
  const [next] = cuesAhead(campaign);
  const { playedAt } = campaign.head;

  function listOf(listed: Row[]) {
    const names = listed.slice(0, NAMED).map(({ tracker }) => distinctTitle(tracker, campaign));
    return names.join(', ') + (listed.length > NAMED ? ` and ${listed.length - NAMED} more` : '');
  }

  const left = lapsesNext[0]?.lapse?.left;
  const lines = {
    'Last played': isOnList && playedAt > 0 && rows.length > 0 && daysAgoInWords(playedAt),
    'Can act': canAct.length
      ? listOf(canAct)
      : waiting[0] && `nobody for ${formatDuration(waiting[0].urgency)}`,
    Lapsed: listOf(lapsed),
    [`Lapses next, ${left ? `after ${formatDuration(left)}` : 'unless they act now'}`]: listOf(lapsesNext),
    'Next cue': next && `in ${formatDuration(next.left)}, for ${distinctTitle(next.tracker, campaign)}`,
  };
  return (
    <p class="summary" role={isOnList ? 'status' : undefined}>
      {Object.entries(lines).map(
        ([name, words]) =>
          words && (
            <span key={name}>
              <b>{name}:</b> {words}.{' '}
            </span>
          ),
      )}
    </p>
  );
}
