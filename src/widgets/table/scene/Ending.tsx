import {
  breakTie,
  contenderName,
  ending,
  status,
  STATUS_WORDS,
  walkAway,
} from '@/rules/negotiation/index.ts';
import type { SceneTracker } from '@/saves/schema.ts';
import { playScene } from '@/stores/table/scenes.ts';
import { Because } from '../../ui/Because.tsx';
import { Button } from '../../ui/Button.tsx';

/** How the scene stands once it is no longer open, and any choice that leaves the GM. */
export function Ending({ tracker }: { tracker: SceneTracker }) {
  const { scene } = tracker;
  const because = ending(scene);
  if (!because) return null;
  const current = status(scene);
  return (
    <div class="verdict">
      <p class="headline">
        {current === 'both-filled' ? 'Both clocks filled. Which counts?' : STATUS_WORDS[current]}
      </p>
      {current === 'agreed' && scene.offer?.terms && <blockquote dir="auto">{scene.offer.terms}</blockquote>}
      <Because citations={[because]} />
      {current === 'both-filled' && (
        <div class="buttons">
          <Button
            onClick={() =>
              playScene(tracker, 'The GM chose Persuasion', (now) => breakTie(now, 'persuasion'))
            }
          >
            Persuasion: {contenderName(scene, scene.winner ?? 'party')} wins
          </Button>
          <Button
            onClick={() => playScene(tracker, 'The GM chose Patience', (now) => breakTie(now, 'patience'))}
          >
            Patience ran out first
          </Button>
        </div>
      )}
      {current === 'out-of-patience' && (
        <div class="buttons">
          <Button onClick={() => document.getElementById('terms')?.focus()}>Make a last offer</Button>
          <Button
            onClick={() =>
              playScene(tracker, STATUS_WORDS['stopped-listening'], (now) =>
                walkAway(now, 'stopped-listening'),
              )
            }
          >
            Stop listening
          </Button>
          <Button
            onClick={() =>
              playScene(tracker, STATUS_WORDS['new-conflict'], (now) => walkAway(now, 'new-conflict'))
            }
          >
            Start another Conflict
          </Button>
        </div>
      )}
    </div>
  );
}
