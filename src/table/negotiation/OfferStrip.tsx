import type { ComponentChildren } from 'preact';
import { LAST_OFFER } from '@/scene/cues.ts';
import { status } from '@/rules/negotiation/index.ts';
import { Button } from '@/ui/Button.tsx';
import type { Person } from '../cast/people.ts';
import { sendMove } from '../ui/state/taps.ts';
import { isTalking, listenersIn } from './rollers.ts';
import type { SceneTracker } from './schema.ts';
import { currentOffer, earnedTerms } from './terms.ts';

export const goToTerms = () => document.getElementById('terms')?.focus();

const Strip = ({ lead, terms, children }: { lead: string; terms: string; children?: ComponentChildren }) => (
  <div class="offer strip">
    <p>
      <span>
        {lead}
        {terms && ':'}
      </span>{' '}
      <b dir="auto">{terms}</b>
    </p>
    {children}
  </div>
);

/** The prepared terms that the clock has earned. Only the GM sees them until they are offered. */
export function Earned({ tracker }: { tracker: SceneTracker }) {
  const earned = earnedTerms(tracker);
  if (!earned) return null;
  const { target } = listenersIn(tracker.scene, tracker.picks.target);
  const offer = () => sendMove(tracker, 'offer', { who: target, target, terms: earned.terms });
  return (
    <Strip
      lead={
        earned.when === LAST_OFFER
          ? 'Your last offer'
          : tracker.scene.persuasion
            ? 'Earned so far'
            : 'Opening terms'
      }
      terms={earned.terms}
    >
      {isTalking(tracker.scene) && <Button onClick={offer}>Offer these</Button>}
    </Strip>
  );
}

/** The deal as it stands, beside the clocks. It is always there, and always as tall. */
export function OfferStrip({ tracker, cast }: { tracker: SceneTracker; cast: Person[] }) {
  const { scene } = tracker;
  const offer = currentOffer(tracker, cast);
  if (offer) {
    return (
      <Strip key="offer" {...offer}>
        {!scene.conclusion && (
          <>
            <Button
              kind="primary"
              aria-label="Accept the offer"
              onClick={() => sendMove(tracker, 'answer', true)}
            >
              Accept
            </Button>
            <Button onClick={() => sendMove(tracker, 'answer', false)}>Turn down</Button>
          </>
        )}
      </Strip>
    );
  }
  if (earnedTerms(tracker) && (isTalking(scene) || status(scene) === 'persuaded'))
    return <Earned tracker={tracker} />;
  return (
    <Strip key="none" lead="No offer stands" terms="">
      {isTalking(scene) && <Button onClick={goToTerms}>Make an offer</Button>}
    </Strip>
  );
}
