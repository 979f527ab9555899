import { useRef } from 'preact/hooks';
import { ending, hasGivenIn, obstacles } from '@/rules/influence/index.ts';
import type { PaneProps } from '../tracker/pane-props.ts';
import { Latest } from '../ui/controls/Latest.tsx';
import { ExistingAttempt } from './ExistingAttempt.tsx';
import { DemandMet, RollPanel } from './RollPanel.tsx';
import { existingAttempt } from './same-demand.ts';
import type { AttemptTracker } from './schema.ts';
import './attempt.css';

export function AttemptPlay({ tracker, campaign }: PaneProps<AttemptTracker>) {
  const { attempt, roll, log } = tracker;
  // The controls stay where they are when the Target gives in under the GM's finger.
  const hasControls = useRef(false);
  hasControls.current ||= !hasGivenIn(attempt);

  const existing = existingAttempt(tracker, campaign.trackers);
  if (existing) return <ExistingAttempt tracker={tracker} existing={existing} cast={campaign.head.cast} />;

  const against = obstacles(attempt, { action: roll.action, now: campaign.head.now });
  // A roll has just cited its own cooldown, and the clock shows what is left of it.
  const standing = against.filter(({ rule }) => rule !== 'influence/cooldown' || !log.at(-1)?.roll);

  return (
    <>
      {hasControls.current && <RollPanel tracker={tracker} head={campaign.head} against={against} />}
      <Latest
        tracker={tracker}
        campaign={campaign}
        standing={ending(attempt) ? standing.slice(0, 1) : standing}
      />
      {!hasControls.current && attempt.status === 'complies' && <DemandMet tracker={tracker} />}
    </>
  );
}
