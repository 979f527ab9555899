// Who can make a Check and to do what, by id, as the pane offers them and as a move finds them again.
import {
  actorsIn,
  contenderId,
  contenderName,
  indexOf,
  makerOf,
  nameOf,
  pendingOffer,
  purposesFor,
  status,
  type Actor,
  type Offer,
  type Purpose,
  type Negotiation,
} from '@/rules/negotiation/index.ts';
import { capitalise, inSentence } from '@/rules/words.ts';
import { shortNames } from '../../cast/model/short-names.ts';

export interface Roller {
  id: string;
  actor: Actor & { pc?: number };
  name: string;
  acted?: boolean;
}

export function seatOf(scene: Negotiation, { by, target = 0, rival = 0 }: Actor): string {
  if (by === 'party') return by;
  return (by === 'rival' ? scene.rivals[rival] : scene.targets[target])?.id ?? '';
}

/** The Party, the rivals and the Targets. The first two speak to the Target with the id `target`. */
export const sidesIn = (scene: Negotiation, target: string): Roller[] =>
  actorsIn(scene, Math.max(0, indexOf(scene.targets, target))).map((actor) => ({
    id: seatOf(scene, actor),
    actor,
    name: capitalise(nameOf(scene, actor)),
  }));

export const pcName = (name: string, index: number) => inSentence(name) || `PC ${index + 1}`;

/** The sides, with the PCs beside their Party. */
export const everyoneIn = (scene: Negotiation, target: string): Roller[] =>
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
export function listenersIn(scene: Negotiation, picked: string) {
  const listeners = scene.targets.flatMap(({ id }, target) =>
    purposesFor(scene, { by: 'party', target }).length ? [id] : [],
  );
  return {
    listeners,
    target: listeners.includes(picked) ? picked : (listeners[0] ?? scene.targets[0]?.id ?? ''),
  };
}

export const targetName = (scene: Negotiation, id: string) =>
  nameOf(scene, { by: 'target', target: indexOf(scene.targets, id) });

export function rollerNote({ actor: { by }, name, acted }: Roller) {
  const role = { party: '', rival: 'rival', target: 'Target' }[by];
  if (acted) return '✓ acted';
  return name.toLowerCase().includes(role.toLowerCase()) ? '' : role;
}

export const aimId = (scene: Negotiation, { aim = 'fill', against = 'party' }: Purpose) =>
  aim === 'empty' ? `${aim}:${contenderId(scene, against)}` : aim;

export const aimInWords = (scene: Negotiation, { aim, against = 'party' }: Purpose) =>
  aim === 'fill'
    ? 'Persuade'
    : aim === 'patience'
      ? 'Add to Patience'
      : `Undermine ${against === 'party' ? contenderName(scene, against) : shortNamesIn(scene).get(contenderId(scene, against) ?? '')}`;

/** Whether anyone can still make a Check or an offer. */
export const isTalking = (scene: Negotiation) => ['open', 'out-of-patience'].includes(status(scene));

/** The seat of the Target who is spoken to, or null where that goes without saying. */
export const addressee = (scene: Negotiation, by: string, target: string) =>
  scene.targets.length > 1 && indexOf(scene.targets, by) < 0 ? target : null;

/** The seats of whoever made an offer, and of whom it was made to. */
export function sidesOf(scene: Negotiation, made: Offer) {
  const by = seatOf(scene, makerOf(scene, made));
  return { by, to: addressee(scene, by, made.target) };
}

/** The offer that stands or was agreed, with the words that go before its terms. A deal names no maker, whose seat may have changed hands. */
export function offerToShow(scene: Negotiation, nameMaker: (offer: Offer) => string) {
  const offer = scene.conclusion === 'agreed' ? scene.offer : pendingOffer(scene);
  return (
    offer && {
      offer,
      lead: scene.conclusion ? 'Agreed' : `On offer from ${nameMaker(offer)}`,
      terms: offer.terms.trim(),
    }
  );
}

export const shortNamesIn = (scene: Negotiation) =>
  shortNames(
    everyoneIn(scene, '').map(({ id, name, actor }) => ({
      id,
      name: capitalise(name.replace(/^The (?=Party$|Target$|rival$)/, '')),
      isPc: actor.pc !== undefined,
    })),
  );
