// Lists who can make a Check and with what aim. Each has an id, so that a move can find what was picked on screen.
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

export function seatOf(negotiation: Negotiation, { by, target = 0, rival = 0 }: Actor): string {
  if (by === 'party') return by;
  return (by === 'rival' ? negotiation.rivals[rival] : negotiation.targets[target])?.id ?? '';
}

/** The Party, the rivals and the Targets. The first two speak to the Target with the id `target`. */
export const sidesIn = (negotiation: Negotiation, target: string): Roller[] =>
  actorsIn(negotiation, Math.max(0, indexOf(negotiation.targets, target))).map((actor) => ({
    id: seatOf(negotiation, actor),
    actor,
    name: capitalise(nameOf(negotiation, actor)),
  }));

export const pcName = (name: string, index: number) => inSentence(name) || `PC ${index + 1}`;

/** The sides, with the PCs beside their Party. */
export const everyoneIn = (negotiation: Negotiation, target: string): Roller[] =>
  sidesIn(negotiation, target).flatMap((side) => [
    side,
    ...(side.id === 'party' ? negotiation.pcs : []).map(({ id, name, acted }, pc) => ({
      id,
      actor: { ...side.actor, pc },
      name: pcName(name, pc),
      acted,
    })),
  ]);

/** The ids of the Targets who still listen to the Party, and the one of them who is spoken to. */
export function listenersIn(negotiation: Negotiation, picked: string) {
  const listeners = negotiation.targets.flatMap(({ id }, target) =>
    purposesFor(negotiation, { by: 'party', target }).length ? [id] : [],
  );
  return {
    listeners,
    target: listeners.includes(picked) ? picked : (listeners[0] ?? negotiation.targets[0]?.id ?? ''),
  };
}

export const targetName = (negotiation: Negotiation, id: string) =>
  nameOf(negotiation, { by: 'target', target: indexOf(negotiation.targets, id) });

export function rollerNote({ actor: { by }, name, acted }: Roller) {
  const role = { party: '', rival: 'rival', target: 'Target' }[by];
  if (acted) return '✓ acted';
  return name.toLowerCase().includes(role.toLowerCase()) ? '' : role;
}

export const aimId = (negotiation: Negotiation, { aim = 'fill', against = 'party' }: Purpose) =>
  aim === 'empty' ? `${aim}:${contenderId(negotiation, against)}` : aim;

export const aimInWords = (negotiation: Negotiation, { aim, against = 'party' }: Purpose) =>
  aim === 'fill'
    ? 'Persuade'
    : aim === 'patience'
      ? 'Add to Patience'
      : `Undermine ${against === 'party' ? contenderName(negotiation, against) : shortNamesIn(negotiation).get(contenderId(negotiation, against) ?? '')}`;

/** Whether anyone can still make a Check or an offer. */
export const isTalking = (negotiation: Negotiation) =>
  ['open', 'out-of-patience'].includes(status(negotiation));

/** The seat of the Target who is spoken to, or null where that goes without saying. */
export const addressee = (negotiation: Negotiation, by: string, target: string) =>
  negotiation.targets.length > 1 && indexOf(negotiation.targets, by) < 0 ? target : null;

/** The seats of whoever made an offer, and of whom it was made to. */
export function sidesOf(negotiation: Negotiation, made: Offer) {
  const by = seatOf(negotiation, makerOf(negotiation, made));
  return { by, to: addressee(negotiation, by, made.target) };
}

/**
 * The standing or agreed offer, with the words that introduce its terms. An agreed offer does not name its maker,
 * because someone else may have taken that seat since.
 */
export function offerToShow(negotiation: Negotiation, nameMaker: (offer: Offer) => string) {
  const offer = negotiation.conclusion === 'agreed' ? negotiation.offer : pendingOffer(negotiation);
  return (
    offer && {
      offer,
      lead: negotiation.conclusion ? 'Agreed' : `On offer from ${nameMaker(offer)}`,
      terms: offer.terms.trim(),
    }
  );
}

export const shortNamesIn = (negotiation: Negotiation) =>
  shortNames(
    everyoneIn(negotiation, '').map(({ id, name, actor }) => ({
      id,
      name: capitalise(name.replace(/^The (?=Party$|Target$|rival$)/, '')),
      isPc: actor.pc !== undefined,
    })),
  );
