// The end of a negotiation's story: the terms that have been earned, and the offer that stands.
import { useStore } from '@nanostores/preact';
import { guideToTerms, status } from '@/rules/negotiation/index.ts';
import { LAST_OFFER } from '@/scene/cues.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import { toldCuesIn } from '../tracker/cues.ts';
import { Passage, TellButton } from '../controls/Passage.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { $dock } from '../state/dock.ts';
import { sendMove } from '../state/taps.ts';
import { AmountsInForce } from './Amounts.tsx';
import { isPrepared } from './model/kind.ts';
import { PartyFit } from './PartyFit.tsx';
import { isTalking, listenersIn } from './model/rollers.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation } from './model/seats.ts';
import { currentOffer, dealInWords, earnedTerms, isLastOfferRefused } from './model/terms.ts';

function Earned({ tracker }: { tracker: NegotiationTracker }) {
  const { scene } = tracker;
  const earned = earnedTerms(tracker);
  if (!earned) return null;
  const cue = `terms:${earned.when}`;
  if (status(scene) === 'persuaded')
    return toldCuesIn(tracker).has(cue) ? null : (
      <Passage kind="cue" label="Earned" text={earned.terms}>
        <TellButton tracker={tracker} text={earned.terms} cue={cue} />
      </Passage>
    );
  const wasOffered = tracker.log.some(({ event }) => event.type === 'offer' && event.terms === earned.terms);
  if (!isTalking(scene) || wasOffered || isLastOfferRefused(tracker)) return null;
  const { target } = listenersIn(scene, tracker.picks.target);
  const label =
    earned.when === LAST_OFFER
      ? 'Your last offer'
      : parseInt(earned.when)
        ? 'Earned so far'
        : 'Opening terms';
  return (
    <Passage key={cue} kind="cue" label={label} text={earned.terms}>
      <Button
        kind="quiet"
        onClick={() => sendMove(tracker, 'offer', { who: target, target, terms: earned.terms })}
      >
        Offer these
      </Button>
    </Passage>
  );
}

export function NegotiationNow({
  tracker,
  campaign: {
    head: { cast },
  },
}: PaneProps<NegotiationTracker>) {
  const { scene } = tracker;
  const offer = currentOffer(tracker, cast);
  const dock = useStore($dock);
  return (
    <>
      {dock === 'tool' && !isPrepared(tracker) && isTalking(scene) && (
        <Because citations={guideToTerms(namedNegotiation(tracker, cast))} />
      )}
      <Earned tracker={tracker} />
      {offer && (offer.terms || !scene.conclusion) && (
        <Passage
          key={offer.lead + offer.terms}
          kind="offer"
          label={scene.conclusion ? dealInWords(tracker, cast) : offer.lead}
          text={offer.terms}
        >
          {!scene.conclusion && dock === 'play' && (
            <>
              <Button
                kind="primary"
                aria-label="Accept the offer"
                onClick={() => sendMove(tracker, 'answer', true)}
              >
                Accept
              </Button>
              {status(scene) === 'open' && <Button onClick={() => $dock.set('tool')}>Counter-offer</Button>}
              <Button onClick={() => sendMove(tracker, 'answer', false)}>Turn down</Button>
            </>
          )}
        </Passage>
      )}
      {isPrepared(tracker) && <PartyFit tracker={tracker} />}
      <AmountsInForce />
    </>
  );
}
