import { useEffect, useRef } from 'preact/hooks';
import { isFull } from '@/rules/clock.ts';
import {
  contenderId,
  contenderName,
  contendersWithFullClocks,
  needsWinnerNamed,
  setbacks,
  status,
  STATUS_WORDS,
  walkAway,
  winnerOf,
  type Scene,
} from '@/rules/negotiation/index.ts';
import { Button } from '@/ui/Button.tsx';
import { move } from '../ui/state/taps.ts';
import { wasFirst } from './moves.ts';
import type { SceneTracker } from './schema.ts';

const WAYS_OUT = { 'stopped-listening': 'Stop listening', 'new-conflict': 'Start another Conflict' };

function TargetChoices({ tracker }: { tracker: SceneTracker }) {
  const ways = (['stopped-listening', 'new-conflict'] as const).filter(
    (way) => walkAway(tracker.scene, way).allowed,
  );
  if (!ways.length) return null;
  return (
    <div class="buttons">
      <Button onClick={() => document.getElementById('terms')?.focus()}>Make a last offer</Button>
      {ways.map((way) => (
        <Button onClick={() => move(tracker, 'walkAway', way)}>{WAYS_OUT[way]}</Button>
      ))}
    </div>
  );
}

const tieQuestion = (scene: Scene) =>
  needsWinnerNamed(scene) ? 'The GM must say who was first' : 'Both clocks filled. Which counts?';

function TieChoices({ tracker }: { tracker: SceneTracker }) {
  const { scene } = tracker;
  const winner = winnerOf(scene);
  if (winner === null) {
    return (
      <div class="buttons">
        {contendersWithFullClocks(scene).map((who) => (
          <Button onClick={() => move(tracker, 'nameWinner', contenderId(scene, who))}>
            {wasFirst(scene, who)}
          </Button>
        ))}
      </div>
    );
  }
  return (
    <div class="buttons">
      <Button onClick={() => move(tracker, 'breakTie', 'persuasion')}>
        Persuasion: {contenderName(scene, winner)} wins
      </Button>
      <Button onClick={() => move(tracker, 'breakTie', 'patience')}>Patience ran out first</Button>
    </div>
  );
}

/** How the scene stands once any clock is full, and the choices that leaves the GM. */
export function Ending({ tracker }: { tracker: SceneTracker }) {
  const { scene } = tracker;
  const current = status(scene);
  const stage = `${current} ${scene.winner}`;
  const verdict = useRef<HTMLDivElement>(null);
  // The page moves only if the GM's choices would be off the screen.
  useEffect(() => verdict.current?.scrollIntoView({ block: 'nearest' }), [stage]);
  if (current === 'open' && !setbacks(scene).length) return null;
  const goesOn = scene.timer && isFull(scene.timer) ? 'Time is up' : 'The Negotiation goes on';
  const headline = current === 'open' ? goesOn : STATUS_WORDS[current];
  return (
    // With its own key, each stage has its own buttons, and none inherits the focus.
    <div key={stage} ref={verdict} class="verdict">
      <p class="headline">{current === 'both-filled' ? tieQuestion(scene) : headline}</p>
      {current === 'agreed' && scene.offer?.terms && <blockquote dir="auto">{scene.offer.terms}</blockquote>}
      {current === 'both-filled' && <TieChoices tracker={tracker} />}
      <TargetChoices tracker={tracker} />
    </div>
  );
}
