import { formatDuration } from '@/rules/influence/index.ts';
import type { Campaign } from '../model/campaign.ts';
import { distinctTitle } from '../model/kinds.ts';
import { summaryOf, type Row } from '../model/overview.ts';

const NAMED = 2;

/** Where game time has left the attempts. */
export function Summary({ rows, campaign }: { rows: Row[]; campaign: Campaign }) {
  const { canAct, waiting, lapsed, lapsesNext } = summaryOf(rows, campaign.head.now);

  function listOf(listed: Row[]) {
    const names = listed.slice(0, NAMED).map(({ tracker }) => distinctTitle(tracker, campaign));
    return names.join(', ') + (listed.length > NAMED ? ` and ${listed.length - NAMED} more` : '');
  }

  const left = lapsesNext[0]?.lapse?.left;
  const lines = {
    'Can act': canAct.length
      ? listOf(canAct)
      : waiting[0] && `nobody for ${formatDuration(waiting[0].urgency)}`,
    Lapsed: listOf(lapsed),
    [`Lapses next, ${left ? `after ${formatDuration(left)}` : 'unless they act now'}`]: listOf(lapsesNext),
  };
  return (
    <p class="summary" role="status">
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
