// Players get the scene as it would be if what is hidden had never been in it.
import {
  clockId,
  clocksMoved,
  pendingOffer,
  status,
  STATUS_WORDS,
  without,
  type Scene,
  type Status,
} from '@/rules/negotiation/index.ts';
import { signed } from '@/rules/words.ts';
import { faceOf, type PublicTracker, type TrackedClock } from '../tracker/public-tracker.ts';
import { checkInWords, pcName } from './rollers.ts';
import type { SceneTracker } from './schema.ts';
import { asHeard } from './secret-offers.ts';
import { titleOf, trackedClocks } from './words.ts';

/** Those rivals whose Persuasion is hidden, but whose own Patience is not. */
const halfHidden = ({ scene, hidden }: SceneTracker) =>
  scene.rivals.flatMap(({ patience }, index) => {
    const own = clockId(scene, { kind: 'rival-patience', index });
    const isHalf =
      patience &&
      !hidden.includes(own) &&
      hidden.includes(clockId(scene, { kind: 'rival-persuasion', index }));
    return isHalf ? [clockId(scene, { kind: 'rival-persuasion', index })] : [];
  });

type Seen = NonNullable<SceneTracker['lastSeen']>;

/** With all Patience hidden, the players still know whom they came to talk to, though not by name. */
function knownScene({ scene, hidden }: SceneTracker): Scene {
  const visible = without(scene, hidden);
  if (visible.targets.length) return visible;
  return { ...visible, targets: scene.targets.slice(0, 1).map((target) => ({ ...target, name: '' })) };
}

/** What the players saw of a Check that led to `after`. Null if it involves anyone hidden. */
export function seenCheck(tracker: SceneTracker, after: Scene, check: Omit<Seen, 'moved'>): Seen | null {
  if (!checkInWords(knownScene(tracker), check, check.result)) return null;
  const moved = clocksMoved(tracker.scene, after).filter(({ id }) => !tracker.hidden.includes(id));
  return { ...check, moved: Object.fromEntries(moved.map(({ id, by }) => [id, by])) };
}

/** It is judged again now, since someone in it may have been hidden since. */
function lastRollInWords(tracker: SceneTracker, clocks: TrackedClock[]): string {
  const { lastSeen } = tracker;
  const check = lastSeen && checkInWords(knownScene(tracker), lastSeen, lastSeen.result);
  if (!check) return '';
  const moves = Object.entries(lastSeen.moved).flatMap(([id, by]) =>
    clocks.flatMap((clock) => (clock.id === id ? `${signed(by)} ${clock.name}` : [])),
  );
  return moves.length ? `${check}. ${moves.join(', ')}` : check;
}

const RULES: Record<Status, string> = {
  open: 'goal',
  'both-filled': 'goal',
  persuaded: 'fully-persuaded',
  'rival-persuaded': 'fully-persuaded',
  agreed: 'resolution',
  'out-of-patience': 'out-of-patience',
  'stopped-listening': 'out-of-patience',
  'new-conflict': 'out-of-patience',
};

function termsInWords(scene: Scene): string {
  const { offer, conclusion, targets } = scene;
  const isPending = targets.length ? pendingOffer(scene) : !conclusion && !offer?.declined;
  const lead = conclusion === 'agreed' ? 'Terms' : isPending && 'On offer';
  const terms = offer?.terms.trim();
  return lead && terms ? `${lead}: ${terms}` : '';
}

export function forPlayers(tracker: SceneTracker): PublicTracker {
  const { hidden } = tracker;
  const scene = without(asHeard(tracker), hidden);
  const stayNamed = halfHidden(tracker);
  const named = without(
    tracker.scene,
    hidden.filter((id) => !stayNamed.includes(id)),
  );
  // With no Patience to be seen, only a conclusion can be told.
  const told = scene.targets.length ? status(scene) : scene.conclusion;
  const clocks = trackedClocks(named).filter(({ id }) => !hidden.includes(id));
  const pcs = scene.pcs.map(({ name, acted }, index) => ({ name: pcName(name, index), acted }));
  return {
    game: tracker.kind,
    title: titleOf({ ...tracker, scene, order: 0 }),
    detail: termsInWords(scene),
    status: told ? STATUS_WORDS[told] : '',
    lastRoll: lastRollInWords(tracker, clocks),
    round: pcs.length && (told ?? 'open') === 'open' ? { number: scene.round, pcs } : null,
    houseRules: scene.houseRules,
    clocks: clocks.map(faceOf),
    rules: [`negotiation/${RULES[told ?? 'open']}`],
  };
}
