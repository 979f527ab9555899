// Builds what the players may see of a negotiation. Where the true status would reveal a secret, it gives a vaguer one.
import { isFull } from '@/rules/clock.ts';
import {
  clockId,
  clocksOf,
  persuasionOf,
  status,
  STATUS_WORDS,
  winnerOf,
  type ClockRef,
  type Offer,
  type Negotiation,
  type Status,
} from '@/rules/negotiation/index.ts';
import { capitalise, isolated } from '@/rules/words.ts';
import type { Person } from '../../cast/model/people.ts';
import { faceOf, type PublicTracker } from '../../tracker/public-tracker.ts';
import { isClockHidden, isSecret, isSecretPerson } from '../../tracker/hiding.ts';
import { callIn } from '../../tracker/log.ts';
import { publicCast } from '../../tracker/seats.ts';
import type { Setting } from '../../tracker/setting.ts';
import { offerToShow, pcName, sidesOf } from './rollers.ts';
import type { NegotiationTracker } from './schema.ts';
import { namedNegotiation, PARTY, seatsOf } from './seats.ts';
import { turnsTaken } from './turns.ts';
import { titleOf, trackedClocks } from './words.ts';
import { isLastOfferRefused, LAST_OFFER_REFUSED } from './terms.ts';

const OVER = 'The Negotiation is over';
const UNSETTLED = 'Waiting for the GM';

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

/** The clocks that the players can see. */
export const shownClocks = (tracker: NegotiationTracker, negotiation = tracker.negotiation) =>
  trackedClocks(negotiation).filter((clock) => !isClockHidden(tracker, clock));

export const isTimerShown = (tracker: NegotiationTracker) =>
  shownClocks(tracker).some(({ kind }) => kind === 'timer');

function isTimeSeenToBeUp(tracker: NegotiationTracker) {
  const { timer } = tracker.negotiation;
  return !!timer && isFull(timer) && isTimerShown(tracker);
}

const isPublic = (tracker: NegotiationTracker, seatId: string | null) =>
  seatId === null || !isSecret(tracker, seatId);

/**
 * The negotiation without its secret people, so that a stand-in name such as "Rival 2" cannot reveal a secret first
 * rival. Use it only for names, because the rules would give wrong answers with people missing.
 */
export function publicSeats(tracker: NegotiationTracker, cast: Person[]): Negotiation {
  const negotiation = namedNegotiation(tracker, publicCast(tracker, cast));
  const known = <One extends { id: string }>(people: One[]) =>
    people.filter(({ id }) => isPublic(tracker, id));
  return {
    ...negotiation,
    targets: known(negotiation.targets),
    rivals: known(negotiation.rivals),
    pcs: known(negotiation.pcs),
  };
}

export function namesIn(negotiation: Negotiation) {
  const names = new Map(
    [...negotiation.targets, ...negotiation.rivals, ...negotiation.pcs].map(({ id, name }) => [id, name]),
  );
  return new Map([
    [PARTY, 'the Party'],
    ...seatsOf(negotiation).map(({ id, standIn }) => [id, names.get(id) || standIn] as const),
  ]);
}

const isOfferPublic = (tracker: NegotiationTracker, { by, to }: { by: string; to: string | null }) =>
  isPublic(tracker, by) && isPublic(tracker, to);

/** Whether a secret person was party to the deal. This reads the log, because they may have left their seat since. */
function isSecretDeal(tracker: NegotiationTracker) {
  const { people = {} } = tracker.log.findLast(({ event }) => event.type === 'answer') ?? {};
  return (
    tracker.negotiation.conclusion === 'agreed' &&
    Object.values(people).some((id) => isSecretPerson(tracker, id))
  );
}

const isShownOffer = (tracker: NegotiationTracker, offer: Offer) =>
  isOfferPublic(tracker, sidesOf(tracker.negotiation, offer)) && !isSecretDeal(tracker);

/** Whether the players can see all that brought about the scene's status. */
function canBeTold(tracker: NegotiationTracker): boolean {
  const { negotiation } = tracker;
  const shows = (ref: ClockRef) => shownClocks(tracker).some(({ id }) => id === clockId(negotiation, ref));
  const fullClocks = clocksOf(negotiation).filter(({ ref, clock }) => ref.kind !== 'timer' && isFull(clock));
  switch (status(negotiation)) {
    case 'open':
      return true;
    case 'agreed':
      return !!negotiation.offer && isShownOffer(tracker, negotiation.offer);
    case 'persuaded':
    case 'rival-persuaded':
      return shows(persuasionOf(winnerOf(negotiation) ?? 'party'));
    case 'stopped-listening':
    case 'new-conflict':
      return negotiation.targets.every(({ id }) => isPublic(tracker, id));
    case 'out-of-patience':
      return negotiation.targets.every((_, index) => shows({ kind: 'patience', index }));
    default:
      return fullClocks.every(({ ref }) => shows(ref));
  }
}

function offerInWords(tracker: NegotiationTracker, names: Map<string, string>): string {
  const { negotiation } = tracker;
  const shown = offerToShow(negotiation, (offer) => names.get(sidesOf(negotiation, offer).by) ?? '');
  return shown && isShownOffer(tracker, shown.offer)
    ? `${shown.lead}${shown.terms && `: ${isolated(shown.terms)}`}`
    : '';
}

/** The players' goal in a sentence, which mentions only the clocks that they can see. */
function goalOf(tracker: NegotiationTracker, known: Negotiation) {
  const clocks = shownClocks(tracker, known);
  const sees = (kind: ClockRef['kind']) => clocks.some((clock) => clock.kind === kind);
  const rivals = clocks.flatMap(({ kind, owner = '' }) =>
    kind === 'rival-persuasion' ? (namesIn(known).get(owner) ?? []) : [],
  );
  const limits = [
    rivals.length > 0 && `${rivals.join(' or ')} fills theirs`,
    sees('patience') ? 'Patience runs out' : 'they stop listening',
    sees('timer') && 'the Timer fills',
  ];
  const aim = sees('persuasion')
    ? 'Fill your Persuasion clock, or agree a deal,'
    : 'Win them over, and agree a deal,';
  return `${aim} before ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(limits.flatMap((limit) => limit || []))}.`;
}

function statusOf(tracker: NegotiationTracker, known: Negotiation) {
  const [current, isRefused] = [status(tracker.negotiation), isLastOfferRefused(tracker)];
  if (current === 'open' && isTimeSeenToBeUp(tracker)) return 'Time is up';
  if (current === 'rival-persuaded' && canBeTold(tracker))
    return `${capitalise(namesIn(known).get(tracker.negotiation.winner ?? '') ?? '')} has won`;
  if (canBeTold(tracker)) return isRefused ? LAST_OFFER_REFUSED : STATUS_WORDS[current];
  return !isRefused && ['both-filled', 'out-of-patience'].includes(current) ? UNSETTLED : OVER;
}

export function forPlayers(tracker: NegotiationTracker, { head: { cast } }: Setting): PublicTracker {
  const { negotiation } = tracker;
  const known = publicSeats(tracker, cast);
  const current = status(negotiation);
  const isTold = canBeTold(tracker);
  const pcs = known.pcs.map(({ name, acted }, index) => ({ name: pcName(name, index), acted }));
  return {
    game: tracker.kind,
    title: titleOf({ ...tracker, order: 0 }, publicCast(tracker, cast)),
    stakes: tracker.scene.stakes.trim(),
    detail: callIn(tracker) && current !== 'agreed' ? '' : offerInWords(tracker, namesIn(known)),
    status: statusOf(tracker, known),
    ...(current === 'open' && !isTimeSeenToBeUp(tracker) && { goal: goalOf(tracker, known) }),
    targets: known.targets.flatMap(({ name }) => name || []),
    round: pcs.length && current === 'open' ? { number: negotiation.round, pcs } : null,
    ...(known.rivals.length > 0 && { turnsTaken: turnsTaken(tracker, known.rivals) }),
    houseRules: negotiation.houseRules,
    clocks: shownClocks(tracker, known).map(faceOf),
    rules: [`negotiation/${RULES[isTold ? current : 'open']}`],
  };
}
