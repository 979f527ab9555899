import { dequal } from 'dequal/lite';
import { pendingOffer, propose } from '@/rules/negotiation/index.ts';
import { linesOf } from '@/scene/cue-lists.ts';
import { Button } from '@/ui/Button.tsx';
import { DockField } from '../controls/DockField.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { closeTool } from '../state/dock.ts';
import { sendMove, moveOn } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { isCounter } from './model/moves.ts';
import { addressee, listenersIn, shortNamesIn, sidesIn, type Roller } from './model/rollers.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation } from './model/seats.ts';

export function OfferField({ tracker, campaign }: PaneProps<NegotiationTracker>) {
  const { terms, picks } = tracker;
  const negotiation = namedNegotiation(tracker, campaign.head.cast);
  const { target } = listenersIn(negotiation, picks.target);
  const names = shortNamesIn(negotiation);

  /** Whether this side would repeat its own standing offer with no terms, which would only erase the terms it has. */
  function isRepeat({ actor }: Roller) {
    const proposed = propose(negotiation, actor);
    return (
      proposed.allowed &&
      !terms.trim() &&
      dequal({ ...pendingOffer(negotiation), terms: '' }, proposed.state.offer)
    );
  }

  function offer(who: string) {
    sendMove(tracker, 'offer', { who, target });
    closeTool();
  }

  return (
    <DockField
      label="Terms"
      lines={linesOf(tracker.scene, { id: 'terms', size: negotiation.persuasion?.size })}
      {...typing(terms, (text) => moveOn(tracker, 'writeTerms', text))}
    >
      {sidesIn(negotiation, target)
        .filter(({ actor }) => propose(negotiation, actor).allowed)
        .map((side) => (
          <Button key={side.id} off={isRepeat(side)} onClick={() => offer(side.id)}>
            <span>
              <bdi>{names.get(side.id)}</bdi> {isCounter(tracker, side) ? 'counters' : 'offers'}
              {addressee(negotiation, side.id, target) && ` to ${names.get(target)}`}
            </span>
          </Button>
        ))}
    </DockField>
  );
}
