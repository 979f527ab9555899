// An attempt's dock: the roll, a wait, or what comes after the end.
import { useState } from 'preact/hooks';
import { formatDuration, hasGivenIn, obstacles, waitLeft } from '@/rules/influence/index.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import { EndTheScene } from '../controls/EndTheScene.tsx';
import { WhatNext } from '../controls/WhatNext.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { isPastItsLastDay } from './model/cues.ts';
import { sendMove } from '../state/taps.ts';
import { requestTime } from '../state/time.ts';
import { findLeverage } from './AttemptEvents.tsx';
import { ActionChoice, RollPanel } from './RollPanel.tsx';
import { rollInPlay } from './model/scene.ts';
import { existingAttempt } from './model/same-demand.ts';
import type { AttemptTracker } from './model/schema.ts';

function NextStep({ tracker, campaign: { head, trackers } }: PaneProps<AttemptTracker>) {
  const { attempt, log } = tracker;
  const roll = rollInPlay(tracker);
  const against = obstacles(attempt, { action: roll.action, now: head.now });
  // "Allow it anyway" covers one roll, against the rules that blocked it then. This key changes with the log or those
  // rules.
  const occasion = `${log.filter(({ event }) => event.type !== 'told').length} ${against.map(({ rule }) => rule)}`;
  const [allowedFor, setAllowedFor] = useState('');
  const isAllowed = against.length > 0 && !hasGivenIn(attempt) && allowedFor === occasion;

  if (existingAttempt(tracker, trackers)) return null;
  if (!against.length || isAllowed)
    return <RollPanel tracker={tracker} head={head} override={isAllowed} onLeave={() => setAllowedFor('')} />;

  const allow = <Button onClick={() => setAllowedFor(occasion)}>Allow it anyway</Button>;
  if (attempt.status !== 'open')
    return (
      <>
        {attempt.status === 'complies' && (
          <Button kind="primary" onClick={() => sendMove(tracker, 'meetDemand')}>
            Demand met
          </Button>
        )}
        {attempt.status === 'ended' && (
          <div class="row-of">
            <Button onClick={() => findLeverage(tracker)}>New leverage</Button>
            {allow}
          </div>
        )}
        <WhatNext tracker={tracker} />
      </>
    );

  const wait = waitLeft(attempt, head.now);
  return (
    <>
      <Because citations={against} />
      {against.some(({ rule }) => rule !== 'influence/cooldown') && <ActionChoice tracker={tracker} />}
      <div class="row-of">
        {wait > 0 && (
          <Button kind="primary" onClick={() => requestTime({ skip: wait })}>
            Skip {formatDuration(wait)}
          </Button>
        )}
        {allow}
      </div>
    </>
  );
}

export const AttemptControls = (props: PaneProps<AttemptTracker>) => (
  <>
    {isPastItsLastDay(props.tracker, props.campaign.head.now) && <EndTheScene />}
    <NextStep {...props} />
  </>
);
