// What a read-only link held in format 1.
import * as v from 'valibot';
import type { PublicTracker, Face } from '../../tracker/public-tracker.ts';
import { clock, flag, object, text } from '../../fields.ts';

export const publicTracker = object({
  game: v.picklist(['negotiation', 'influence']),
  title: text,
  detail: text,
  status: text,
  clocks: v.array(object({ name: text, clock, against: flag, done: flag })),
  rules: v.array(text),
});

type OldPublicTracker = v.InferOutput<typeof publicTracker>;

function roleOf(
  game: PublicTracker['game'],
  { name, against }: OldPublicTracker['clocks'][number],
): Face['role'] {
  if (!against) return game === 'influence' ? game : 'persuasion';
  return name === 'Timer' ? 'timer' : name.startsWith('Patience') ? 'patience' : 'rival';
}

export const upgradePublicTracker = (old: OldPublicTracker): PublicTracker => ({
  ...old,
  lastRoll: '',
  round: null,
  houseRules: {},
  clocks: old.clocks.map((face) => ({
    name: face.name,
    clock: face.clock,
    done: face.done,
    role: roleOf(old.game, face),
  })),
});
