// The end of a negotiation's story: the terms that have been earned, and the offer that stands.
import { useStore } from '@nanostores/preact';
import { guideToTerms, status } from '@/rules/negotiation/index.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import { Passage } from '../controls/Passage.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { $dock } from '../state/dock.ts';
import { sendMove } from '../state/taps.ts';
import { AmountsInForce } from './Amounts.tsx';
import { isPrepared } from './model/kind.ts';
import { PartyFit } from './PartyFit.tsx';
import { isTalking, listenersIn } from './model/rollers.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { namedNegotiation } from './model/seats.ts';
import { currentOffer, dealInWords, termsToOffer, uncountedSuccesses } from './model/terms.ts';

function Terms({ tracker }: { tracker: NegotiationTracker }) {
  const { target } = listenersIn(tracker.negotiation, tracker.picks.target);
  return (
    <>
      {termsToOffer(tracker).map(({ label, text }) => (
        <Passage key={label + text} kind="cue" label={label} text={text}>
          <Button
            kind="quiet"
            onClick={() => sendMove(tracker, 'offer', { who: target, target, terms: text })}
          >
            Offer these
          </Button>
        </Passage>
      ))}
    </>
  );
}

function UncountedSuccesses({ tracker }: { tracker: NegotiationTracker }) {
  const successes = uncountedSuccesses(tracker);
  if (!successes || !isTalking(tracker.negotiation)) return null;
  return (
    <div class="party-fit">
      <p>
        The Party has had {successes === 1 ? 'a success' : `${successes} successes`}, and their Persuasion
        Clock is empty.
      </p>
      <div class="actions">
        <Button
          kind="quiet"
          onClick={() => sendMove(tracker, 'fillClock', { clock: 'persuasion', filled: successes })}
        >
          Count {successes === 1 ? 'it' : 'them'}
        </Button>
      </div>
    </div>
  );
}

export function NegotiationNow({
  tracker,
  campaign: {
    head: { cast },
  },
}: PaneProps<NegotiationTracker>) {
  const { negotiation } = tracker;
  const offer = currentOffer(tracker, cast);
  const dock = useStore($dock);
  return (
    <>
      {dock === 'tool' && !isPrepared(tracker) && isTalking(negotiation) && (
        <Because citations={guideToTerms(namedNegotiation(tracker, cast))} />
      )}
      <Terms tracker={tracker} />
      {offer && (offer.terms || !negotiation.conclusion) && (
        <Passage
          key={offer.lead + offer.terms}
          kind="offer"
          label={negotiation.conclusion ? dealInWords(tracker, cast) : offer.lead}
          text={offer.terms}
        >
          {!negotiation.conclusion && dock === 'play' && (
            <>
              <Button
                kind="primary"
                aria-label="Accept the offer"
                onClick={() => sendMove(tracker, 'answer', true)}
              >
                Accept
              </Button>
              {status(negotiation) === 'open' && (
                <Button onClick={() => $dock.set('tool')}>Counter-offer</Button>
              )}
              <Button onClick={() => sendMove(tracker, 'answer', false)}>Turn down</Button>
            </>
          )}
        </Passage>
      )}
      {isPrepared(tracker) && <PartyFit tracker={tracker} />}
      <UncountedSuccesses tracker={tracker} />
      <AmountsInForce />
    </>
  );
}
