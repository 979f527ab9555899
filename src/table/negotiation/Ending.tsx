import { isFull } from '@/rules/clock.ts';
import {
  compareRivals,
  contenderId,
  contenderName,
  contendersWithFullClocks,
  needsWinnerNamed,
  status,
  STATUS_WORDS,
  walkAway,
  winnerOf,
  type Scene,
} from '@/rules/negotiation/index.ts';
import { idsOf } from '@/rules/values.ts';
import { capitalise } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { sendMove } from '../ui/state/taps.ts';
import { goToTerms } from './OfferStrip.tsx';
import { targetName } from './rollers.ts';
import type { SceneTracker } from './schema.ts';
import { PARTY } from './seats.ts';

const WAYS_OUT = { 'stopped-listening': 'Stop listening', 'new-conflict': 'Start another Conflict' };

/** How the scene stands, in a line: its ending, a setback, or who leads. */
export function headlineOf(scene: Scene) {
  const current = status(scene);
  if (current === 'both-filled')
    return needsWinnerNamed(scene) ? 'The GM must say who was first' : 'Both clocks filled. Which counts?';
  if (current === 'rival-persuaded')
    return `${capitalise(contenderName(scene, winnerOf(scene) ?? 0))} has won`;
  if (current !== 'open') return STATUS_WORDS[current];
  const isTimeUp = scene.timer && isFull(scene.timer);
  const outOfPatience = scene.targets
    .filter(({ patience }) => isFull(patience))
    .map(({ id }) => `${capitalise(targetName(scene, id))} is out of Patience`);
  return (
    [isTimeUp && 'Time is up', ...outOfPatience, compareRivals(scene)?.summary].filter(Boolean).join('. ') ||
    STATUS_WORDS.open
  );
}

function TieChoices({ tracker, scene }: { tracker: SceneTracker; scene: Scene }) {
  const winner = winnerOf(scene);
  if (winner === null) {
    return (
      <>
        {contendersWithFullClocks(scene).map((who) => (
          <Button onClick={() => sendMove(tracker, 'nameWinner', contenderId(scene, who) ?? PARTY)}>
            {capitalise(contenderName(scene, who))} was first
          </Button>
        ))}
      </>
    );
  }
  return (
    <>
      <Button onClick={() => sendMove(tracker, 'breakTie', 'persuasion')}>
        Persuasion: {contenderName(scene, winner)} wins
      </Button>
      <Button onClick={() => sendMove(tracker, 'breakTie', 'patience')}>Patience ran out first</Button>
    </>
  );
}

/** The choices that a full clock leaves the GM. */
export function Ending({ tracker, scene }: { tracker: SceneTracker; scene: Scene }) {
  const ways = idsOf(WAYS_OUT).filter((way) => walkAway(scene, way).allowed);
  const isTied = status(scene) === 'both-filled';
  if (!isTied && !ways.length) return null;
  return (
    // With its own key, each stage has its own buttons, and none inherits the focus.
    <div key={`${status(scene)} ${scene.winner}`} class="choices">
      {isTied ? (
        <TieChoices tracker={tracker} scene={scene} />
      ) : (
        <Button onClick={goToTerms}>Make a last offer</Button>
      )}
      {ways.map((way) => (
        <Button onClick={() => sendMove(tracker, 'walkAway', way)}>{WAYS_OUT[way]}</Button>
      ))}
    </div>
  );
}
