import { dequal } from 'dequal/lite';
import {
  contendersIn,
  guideToTerms,
  makerOf,
  nameOf,
  pendingOffer,
  propose,
} from '@/rules/negotiation/index.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import { move, typing } from '../ui/state/taps.ts';
import { offerInWords } from './moves.ts';
import { isTalking, listenersIn, sidesIn, toWhom, type Roller } from './rollers.ts';
import type { SceneTracker } from './schema.ts';

export function Offers({ tracker }: { tracker: SceneTracker }) {
  const { scene, terms, picks } = tracker;
  const offer = scene.offer?.declined ? scene.offer : pendingOffer(scene);
  const { target } = listenersIn(scene, picks.target);
  const hasBegun = contendersIn(scene).some(({ clock }) => clock.filled);
  if (!isTalking(scene)) return null;

  function isOff({ actor }: Roller) {
    const proposed = propose(scene, actor);
    if (!proposed.allowed) return true;
    // Saying it again with no terms would only wipe out those on the table.
    return !terms.trim() && dequal({ ...pendingOffer(scene), terms: '' }, proposed.state.offer);
  }

  return (
    <section class="offers stack" aria-labelledby="offers">
      <h3 id="offers" class="eyebrow">
        Offers
      </h3>
      <Field
        id="terms"
        label={offer ? 'New terms' : 'Terms'}
        placeholder="What is offered? (optional)"
        {...typing(terms, (typed) => move(tracker, 'type', { field: 'terms', typed }))}
      />
      <div class="even-buttons">
        {sidesIn(scene, target).map((side) => (
          <Button
            key={side.id}
            off={isOff(side)}
            onClick={() => move(tracker, 'offer', { who: side.id, target })}
          >
            {offerInWords(scene, side, target)}
          </Button>
        ))}
      </div>
      {offer && (
        <div class="verdict board" role="status">
          <b>
            {offer.declined ? 'Turned down' : 'On the table'}: an offer from{' '}
            {nameOf(scene, makerOf(scene, offer))}
            {toWhom(scene, offer.by, offer.target)}
          </b>
          {offer.terms && <blockquote dir="auto">{offer.terms}</blockquote>}
          {!offer.declined && (
            <div class="buttons">
              <Button kind="primary" onClick={() => move(tracker, 'answer', true)}>
                Everyone accepts
              </Button>
              <Button onClick={() => move(tracker, 'answer', false)}>Turned down</Button>
            </div>
          )}
        </div>
      )}
      <Because citations={hasBegun || offer ? guideToTerms(scene) : []} />
    </section>
  );
}
