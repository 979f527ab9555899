// The terms that the GM has prepared, and the offers that have been made.
import { makerOf, nameOf, pendingOffer, status } from '@/rules/negotiation/index.ts';
import { LAST_OFFER, placed } from '@/scene/cues.ts';
import type { Person } from '../../cast/model/people.ts';
import { seatNamer } from '../../tracker/seats.ts';
import { offerToShow, sidesOf, targetName } from './rollers.ts';
import type { NegotiationTracker } from './schema.ts';
import { namedNegotiation, PARTY, seatsOf } from './seats.ts';

/** With no Persuasion Clock, terms count these. */
const successesIn = ({ log }: NegotiationTracker) =>
  log.filter(
    ({ event }) =>
      event.type === 'check' &&
      event.aim === 'fill' &&
      !/^(rival|target)/.test(event.by) &&
      event.result.endsWith('success'),
  ).length;

/** The prepared terms that the scene has reached: the last offer, or else the best for the sections filled. */
export function earnedTerms(tracker: NegotiationTracker) {
  const { scene, prepared } = tracker;
  const last = status(scene) === 'out-of-patience' && prepared[LAST_OFFER];
  if (last) return { when: LAST_OFFER, terms: last };
  const reached = scene.persuasion?.filled ?? successesIn(tracker);
  const best = placed(prepared, scene.persuasion?.size).findLast(({ place }) => place <= reached);
  return best ? { when: best.key, terms: best.text } : null;
}

/** The offer that stands, or that was agreed, and whose it is. */
export function currentOffer(tracker: NegotiationTracker, cast: Person[]) {
  const scene = namedNegotiation(tracker, cast);
  return offerToShow(scene, (offer) => {
    const { to } = sidesOf(scene, offer);
    return nameOf(scene, makerOf(scene, offer)) + (to ? ` to ${targetName(scene, to)}` : '');
  });
}

/** The rules let the Target offer again, but unless the GM does, that is the end. */
export function isLastOfferRefused({ scene, log }: NegotiationTracker) {
  if (status(scene) !== 'out-of-patience' || !scene.offer?.declined) return false;
  const made = log.findLast(({ event }) => event.type === 'offer')?.event;
  return made?.type === 'offer' && !!made.isLast;
}

export const LAST_OFFER_REFUSED = 'The last offer was turned down';

/** The place in the log of the offer that stands, or of the answer that made it a deal. */
export function standingEntry({ scene, log }: NegotiationTracker) {
  const type = scene.conclusion === 'agreed' ? 'answer' : pendingOffer(scene) && 'offer';
  return type ? log.findLastIndex(({ event }) => event.type === type) : undefined;
}

/** Whose offer became the deal, by who had the seat then. */
export function dealInWords(tracker: NegotiationTracker, cast: Person[]) {
  const { event, people } = tracker.log[standingEntry(tracker) ?? -1] ?? {};
  if (event?.type !== 'answer') return 'The terms';
  const maker =
    event.by === PARTY ? 'the Party' : seatNamer(tracker, seatsOf(tracker.scene), cast, people)(event.by);
  return `As offered by ${maker}`;
}
