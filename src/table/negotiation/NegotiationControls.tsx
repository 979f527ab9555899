// A negotiation's dock: the Check, the choice that a full clock leaves the GM, or what comes after the end.
import {
  contenderId,
  contenderName,
  contendersWithFullClocks,
  pendingOffer,
  status,
  walkAway,
  winnerOf,
  type Negotiation,
} from '@/rules/negotiation/index.ts';
import { isFull } from '@/rules/clock.ts';
import { idsOf } from '@/rules/values.ts';
import { capitalise } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { EndTheScene } from '../controls/EndTheScene.tsx';
import { WhatNext } from '../controls/WhatNext.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { $dock } from '../state/dock.ts';
import { sendMove } from '../state/taps.ts';
import { CheckPanel } from './CheckPanel.tsx';
import { endingOf } from './model/ending.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation, PARTY } from './model/seats.ts';

const WAYS_OUT = { 'stopped-listening': 'Stop listening', 'new-conflict': 'Start another Conflict' };

function TieChoices({ tracker, negotiation }: { tracker: NegotiationTracker; negotiation: Negotiation }) {
  const winner = winnerOf(negotiation);
  return (
    // The key gives each stage of the tie new buttons, so that the focus does not carry over to a different choice.
    <div key={negotiation.winner} class="row-of">
      {winner === null ? (
        contendersWithFullClocks(negotiation).map((who) => (
          <Button onClick={() => sendMove(tracker, 'nameWinner', contenderId(negotiation, who) ?? PARTY)}>
            {capitalise(contenderName(negotiation, who))} was first
          </Button>
        ))
      ) : (
        <>
          <Button onClick={() => sendMove(tracker, 'breakTie', 'persuasion')}>
            Persuasion: {contenderName(negotiation, winner)} wins
          </Button>
          <Button onClick={() => sendMove(tracker, 'breakTie', 'patience')}>Patience ran out first</Button>
        </>
      )}
    </div>
  );
}

export function NegotiationControls({ tracker, campaign }: PaneProps<NegotiationTracker>) {
  const negotiation = namedNegotiation(tracker, campaign.head.cast);
  const current = status(negotiation);
  if (current === 'both-filled') return <TieChoices tracker={tracker} negotiation={negotiation} />;
  const hasEnded = !!endingOf(tracker, campaign);
  const ways = idsOf(WAYS_OUT).filter(
    (way) => walkAway(negotiation, way).allowed && !(hasEnded && way === 'stopped-listening'),
  );
  return (
    <>
      {ways.length > 0 && (
        <div class="row-of">
          {current === 'out-of-patience' && !hasEnded && !pendingOffer(negotiation) && (
            <Button onClick={() => $dock.set('tool')}>Make a last offer</Button>
          )}
          {!hasEnded && negotiation.timer && isFull(negotiation.timer) && current !== 'open' && (
            <EndTheScene />
          )}
          {ways.map((way) => (
            <Button key={way} onClick={() => sendMove(tracker, 'walkAway', way)}>
              {WAYS_OUT[way]}
            </Button>
          ))}
        </div>
      )}
      {hasEnded ? <WhatNext tracker={tracker} /> : <CheckPanel tracker={tracker} negotiation={negotiation} />}
    </>
  );
}
