// The terms that the GM has prepared, and the offers that have been made.
import { makerOf, nameOf, pendingOffer, status } from '@/rules/negotiation/index.ts';
import { placed, textAt } from '@/scene/cues.ts';
import type { Person } from '../../cast/model/people.ts';
import { seatNamer } from '../../tracker/seats.ts';
import { isTalking, offerToShow, sidesOf, targetName } from './rollers.ts';
import type { NegotiationTracker } from './schema.ts';
import { namedNegotiation, PARTY, seatsOf } from './seats.ts';

type Entry = NegotiationTracker['log'][number];

const isPartysSuccess = ({ event }: Entry) =>
  event.type === 'check' &&
  event.side === 'party' &&
  event.aim === 'fill' &&
  event.result.endsWith('success');

/** The number of the Party's successes. With no Persuasion Clock, this decides which terms they have earned. */
export const successesIn = ({ log }: NegotiationTracker) => log.filter(isPartysSuccess).length;

/**
 * The number of successes that an empty Persuasion Clock does not show, as when it was added after they were rolled.
 */
export function uncountedSuccesses(tracker: NegotiationTracker) {
  const emptiesClock = ({ event }: Entry) =>
    event.type === 'check' && event.moved.some(({ kind, by }) => kind === 'persuasion' && by < 0);
  const isEmpty = tracker.negotiation.persuasion?.filled === 0;
  return isEmpty && !tracker.log.some(emptiesClock) ? successesIn(tracker) : 0;
}

/** The best of the prepared terms that the Party has reached. */
export function earnedTerms(tracker: NegotiationTracker) {
  const { persuasion } = tracker.negotiation;
  const reached = persuasion?.filled ?? successesIn(tracker);
  return placed(tracker.scene.cues, 'terms', persuasion?.size).findLast(({ place }) => place <= reached);
}

/**
 * The prepared terms that the GM can offer now: those earned, and the last offer once Patience has run out. Terms that
 * are already on offer are left out.
 */
export function termsToOffer(tracker: NegotiationTracker) {
  const { negotiation, scene } = tracker;
  if (!isTalking(negotiation) || isLastOfferRefused(tracker)) return [];
  const earned = earnedTerms(tracker);
  const last = status(negotiation) === 'out-of-patience' ? textAt(scene.cues, { on: 'last-offer' }) : '';
  return [
    { label: earned?.place ? 'Earned so far' : 'Opening terms', text: earned?.text ?? '' },
    { label: 'Your last offer', text: last },
  ].filter(({ text }) => text.trim() && text !== pendingOffer(negotiation)?.terms);
}

/** The offer that stands, or that was agreed, and whose it is. */
export function currentOffer(tracker: NegotiationTracker, cast: Person[]) {
  const negotiation = namedNegotiation(tracker, cast);
  return offerToShow(negotiation, (offer) => {
    const { to } = sidesOf(negotiation, offer);
    return (
      nameOf(negotiation, makerOf(negotiation, offer)) + (to ? ` to ${targetName(negotiation, to)}` : '')
    );
  });
}

/**
 * Whether the last offer was turned down. The rules allow another offer, but unless the GM makes one the scene is over.
 */
export function isLastOfferRefused({ negotiation, log }: NegotiationTracker) {
  if (status(negotiation) !== 'out-of-patience' || !negotiation.offer?.declined) return false;
  const made = log.findLast(({ event }) => event.type === 'offer')?.event;
  return made?.type === 'offer' && !!made.isLast;
}

export const LAST_OFFER_REFUSED = 'The last offer was turned down';

/** The place in the log of the offer that stands, or of the answer that made it a deal. */
export function standingEntry({ negotiation, log }: NegotiationTracker) {
  const type = negotiation.conclusion === 'agreed' ? 'answer' : pendingOffer(negotiation) && 'offer';
  return type ? log.findLastIndex(({ event }) => event.type === type) : undefined;
}

/** Whose offer became the deal, by who had the seat then. */
export function dealInWords(tracker: NegotiationTracker, cast: Person[]) {
  const { event, people } = tracker.log[standingEntry(tracker) ?? -1] ?? {};
  if (event?.type !== 'answer') return 'The terms';
  const maker =
    event.by === PARTY
      ? 'the Party'
      : seatNamer(tracker, seatsOf(tracker.negotiation), cast, people)(event.by);
  return `As offered by ${maker}`;
}
