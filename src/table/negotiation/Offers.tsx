import { dequal } from 'dequal/lite';
import { contendersIn, guideToTerms, pendingOffer, propose, type Scene } from '@/rules/negotiation/index.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import type { PaneProps } from '../tracker/pane-props.ts';
import { sendMove, typing } from '../ui/state/taps.ts';
import { isCounter } from './moves.ts';
import { Earned } from './OfferStrip.tsx';
import { addressee, isTalking, listenersIn, sidesIn, targetName, type Roller } from './rollers.ts';
import type { SceneTracker } from './schema.ts';
import { namedScene } from './seats.ts';
import { conversationIn, earnedTerms } from './terms.ts';

function OfferForm({ tracker, scene }: { tracker: SceneTracker; scene: Scene }) {
  const { terms, picks } = tracker;
  const { target } = listenersIn(scene, picks.target);

  function isOff({ actor }: Roller) {
    const proposed = propose(scene, actor);
    if (!proposed.allowed) return true;
    // Saying it again with no terms would only wipe out those on the table.
    return !terms.trim() && dequal({ ...pendingOffer(scene), terms: '' }, proposed.state.offer);
  }

  return (
    <>
      <Field
        id="terms"
        label="Terms"
        placeholder="What is offered? (optional)"
        {...typing(terms, (text) => sendMove(tracker, 'write', { field: 'terms', text }))}
      />
      <div class="even-buttons">
        {sidesIn(scene, target).map((side) => (
          <Button
            key={side.id}
            off={isOff(side)}
            onClick={() => sendMove(tracker, 'offer', { who: side.id, target })}
          >
            {side.name} {isCounter(tracker, side) ? 'counters' : 'offers'}
            {addressee(scene, side.id, target) && ` to ${targetName(scene, target)}`}
          </Button>
        ))}
      </div>
    </>
  );
}

export function Offers({
  tracker,
  campaign: {
    head: { cast },
  },
}: PaneProps<SceneTracker>) {
  const scene = namedScene(tracker, cast);
  const [earned, standing] = [earnedTerms(tracker), pendingOffer(scene)];
  const lines = conversationIn(tracker, cast);
  const hasBegun = lines.length > 0 || contendersIn(scene).some(({ clock }) => clock.filled);
  if (!isTalking(scene) && !lines.length) return null;
  return (
    <section class="offers stack" aria-labelledby="offers">
      <h3 id="offers" class="eyebrow">
        Offers
      </h3>
      {isTalking(scene) && <OfferForm tracker={tracker} scene={scene} />}
      {earned &&
        earned.terms !== standing?.terms &&
        (standing ? (
          <Earned tracker={tracker} />
        ) : (
          <p class="hint">
            Your prepared terms, in full: <bdi>{earned.terms}</bdi>
          </p>
        ))}
      {lines.length > 0 && (
        <ol class="conversation" aria-label="Offers so far">
          {lines.map(({ who, terms, fate }) => (
            <li>
              <b>{who}</b> <small>{fate}</small> {terms && <blockquote dir="auto">{terms}</blockquote>}
            </li>
          ))}
        </ol>
      )}
      <Because citations={hasBegun && isTalking(scene) ? guideToTerms(scene) : []} />
    </section>
  );
}
