import { dequal } from 'dequal/lite';
import { pendingOffer, propose } from '@/rules/negotiation/index.ts';
import { linesOf } from '@/scene/outline.ts';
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
  const { terms, picks, prepared } = tracker;
  const scene = namedNegotiation(tracker, campaign.head.cast);
  const { target } = listenersIn(scene, picks.target);
  const names = shortNamesIn(scene);

  /** Saying it again with no terms would only wipe out those on the table. */
  function isRepeat({ actor }: Roller) {
    const proposed = propose(scene, actor);
    return (
      proposed.allowed && !terms.trim() && dequal({ ...pendingOffer(scene), terms: '' }, proposed.state.offer)
    );
  }

  function offer(who: string) {
    sendMove(tracker, 'offer', { who, target });
    closeTool();
  }

  return (
    <DockField
      label="Terms"
      lines={linesOf({ id: 'terms', heading: '', cues: prepared, size: scene.persuasion?.size })}
      {...typing(terms, (text) => moveOn(tracker, 'write', { field: 'terms', text }))}
    >
      {sidesIn(scene, target)
        .filter(({ actor }) => propose(scene, actor).allowed)
        .map((side) => (
          <Button key={side.id} off={isRepeat(side)} onClick={() => offer(side.id)}>
            <span>
              <bdi>{names.get(side.id)}</bdi> {isCounter(tracker, side) ? 'counters' : 'offers'}
              {addressee(scene, side.id, target) && ` to ${names.get(target)}`}
            </span>
          </Button>
        ))}
    </DockField>
  );
}
