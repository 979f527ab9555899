// Who can make a Check and to do what, by id, as the pane offers them and as a move finds them again.
import {
  actorsIn,
  purposesIn,
  contenderId,
  contenderName,
  indexOf,
  purposesFor,
  nameOf,
  status,
  type Actor,
  type Purpose,
  type Scene,
} from '@/rules/negotiation/index.ts';
import { capitalise, inSentence } from '@/rules/words.ts';
import type { SceneTracker } from './schema.ts';

export interface Roller {
  id: string;
  actor: Actor & { pc?: number };
  name: string;
  acted?: boolean;
}

function idOf(scene: Scene, { by, target = 0, rival = 0 }: Actor): string {
  if (by === 'party') return by;
  return (by === 'rival' ? scene.rivals[rival] : scene.targets[target])?.id ?? '';
}

/** The Party, the rivals and the Targets. The first two speak to the Target with the id `target`. */
export const sidesIn = (scene: Scene, target: string): Roller[] =>
  actorsIn(scene, Math.max(0, indexOf(scene.targets, target))).map((actor) => ({
    id: idOf(scene, actor),
    actor,
    name: capitalise(nameOf(scene, actor)),
  }));

export const pcName = (name: string, index: number) => inSentence(name) || `PC ${index + 1}`;

/** The sides, with the PCs beside their Party. */
export const everyoneIn = (scene: Scene, target: string): Roller[] =>
  sidesIn(scene, target).flatMap((side) => [
    side,
    ...(side.id === 'party' ? scene.pcs : []).map(({ id, name, acted }, pc) => ({
      id,
      actor: { ...side.actor, pc },
      name: pcName(name, pc),
      acted,
    })),
  ]);

/** The ids of the Targets who still listen to the Party, and the one of them who is spoken to. */
export function listenersIn(scene: Scene, picked: string) {
  const listeners = scene.targets.flatMap(({ id }, target) =>
    purposesFor(scene, { by: 'party', target }).length ? [id] : [],
  );
  return {
    listeners,
    target: listeners.includes(picked) ? picked : (listeners[0] ?? scene.targets[0]?.id ?? ''),
  };
}

export const targetName = (scene: Scene, id: string) =>
  nameOf(scene, { by: 'target', target: indexOf(scene.targets, id) });

/** Said only where there is a choice. */
export const toWhom = (scene: Scene, by: Actor['by'], target: string) =>
  by !== 'target' && scene.targets.length > 1 ? ` to ${targetName(scene, target)}` : '';

export function rollerNote({ actor: { by }, name, acted }: Roller) {
  const role = { party: '', rival: 'rival', target: 'Target' }[by];
  if (acted) return '✓ acted';
  return name.toLowerCase().includes(role.toLowerCase()) ? '' : role;
}

export const aimId = (scene: Scene, { aim = 'fill', against = 'party' }: Purpose) =>
  aim === 'empty' ? `${aim}:${contenderId(scene, against)}` : aim;

export const aimInWords = (scene: Scene, { aim, against = 'party' }: Purpose) =>
  aim === 'fill'
    ? 'Persuade'
    : aim === 'patience'
      ? 'Add to Patience'
      : `Undermine ${contenderName(scene, against)}`;

/** "Finn to the judge (undermine Counsel): weak success". Empty if anyone that it names is not in the scene. */
export function checkInWords(scene: Scene, { who, aim, target }: SceneTracker['picks'], result: string) {
  const roller = everyoneIn(scene, target).find(({ id }) => id === who);
  const move = purposesIn(scene).find((option) => aimId(scene, option) === aim);
  if (!roller || !move || indexOf(scene.targets, target) < 0) return '';
  const purpose = aimInWords(scene, move).replace(/^./, (first) => first.toLowerCase());
  const aside = move.aim === 'fill' ? '' : ` (${purpose})`;
  return `${roller.name}${toWhom(scene, roller.actor.by, target)}${aside}: ${result.toLowerCase()}`;
}

/** Whether anyone can still make a Check or an offer. */
export const isTalking = (scene: Scene) => ['open', 'out-of-patience'].includes(status(scene));
