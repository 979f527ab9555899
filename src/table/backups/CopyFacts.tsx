import { count } from '@/rules/words.ts';
import type { Campaign } from '../model/campaign.ts';
import { formatGameTime } from '../model/game-time.ts';
import { nameOfStep } from '../model/history.ts';
import { formatRealTime } from '../controls/real-time.ts';
import './backups.css';

/** What tells one copy of a campaign from another. */
export function CopyFacts({ campaign }: { campaign: Campaign }) {
  const { head, trackers, history } = campaign;
  const step = history.undo.at(-1);
  return (
    <small class="copy-facts">
      <span>
        {formatGameTime(head.now)} · {count(trackers.length, 'scene')}
      </span>{' '}
      {head.playedAt > 0 && <span>Last played {formatRealTime(head.playedAt)}</span>}{' '}
      {step && <span>Last step: {nameOfStep(campaign, step).label}</span>}
    </small>
  );
}
