// The real scene, less what is hidden. Where the truth would give a secret away, it says less.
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
import type { Kind } from '../../tracker/kind.ts';
import { faceOf, type PublicTracker } from '../../tracker/public-tracker.ts';
import { isSecret, publicCast } from '../../tracker/seats.ts';
import type { Setting } from '../../tracker/setting.ts';
import { offerToShow, pcName, sidesOf } from './rollers.ts';
import type { NegotiationEvent, NegotiationTracker } from './schema.ts';
import { namedNegotiation, PARTY, seatsOf } from './seats.ts';
import { eventInWords, titleOf, trackedClocks } from './words.ts';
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

/** A clock's id ends in its owner's seat, if it has an owner. */
export const isClockHidden = (tracker: NegotiationTracker, id: string) =>
  tracker.hidden.includes(id) || isSecret(tracker, id.split(':')[1] ?? '');

const isPublic = (tracker: NegotiationTracker, seatId: string | null) =>
  seatId === null || !isSecret(tracker, seatId);

/** Only for names, so that "Rival 2" cannot betray a secret first one. No rule is asked of it. */
function publicSeats(tracker: NegotiationTracker, cast: Person[]): Negotiation {
  const scene = namedNegotiation(tracker, publicCast(tracker, cast));
  const known = <One extends { id: string }>(people: One[]) =>
    people.filter(({ id }) => isPublic(tracker, id));
  return { ...scene, targets: known(scene.targets), rivals: known(scene.rivals), pcs: known(scene.pcs) };
}

function namesIn(scene: Negotiation) {
  const names = new Map([...scene.targets, ...scene.rivals, ...scene.pcs].map(({ id, name }) => [id, name]));
  return new Map([
    [PARTY, 'the Party'],
    ...seatsOf(scene).map(({ id, standIn }) => [id, names.get(id) || standIn] as const),
  ]);
}

const isOfferPublic = (tracker: NegotiationTracker, { by, to }: { by: string; to: string | null }) =>
  isPublic(tracker, by) && isPublic(tracker, to);

/** Whoever struck a deal may have been secret, and left their seat since. */
function isSecretDeal(tracker: NegotiationTracker) {
  const { people = {} } = tracker.log.findLast(({ event }) => event.type === 'answer') ?? {};
  return (
    tracker.scene.conclusion === 'agreed' && Object.values(people).some((id) => isSecret(tracker, '', id))
  );
}

const isShownOffer = (tracker: NegotiationTracker, offer: Offer) =>
  isOfferPublic(tracker, sidesOf(tracker.scene, offer)) && !isSecretDeal(tracker);

/** Whether the players can see all that brought about the scene's status. */
function canBeTold(tracker: NegotiationTracker): boolean {
  const { scene } = tracker;
  const shows = (ref: ClockRef) => !isClockHidden(tracker, clockId(scene, ref));
  const fullClocks = clocksOf(scene).filter(({ ref, clock }) => ref.kind !== 'timer' && isFull(clock));
  switch (status(scene)) {
    case 'open':
      return true;
    case 'agreed':
      return !!scene.offer && isShownOffer(tracker, scene.offer);
    case 'persuaded':
    case 'rival-persuaded':
      return shows(persuasionOf(winnerOf(scene) ?? 'party'));
    case 'stopped-listening':
    case 'new-conflict':
      return scene.targets.every(({ id }) => isPublic(tracker, id));
    case 'out-of-patience':
      return scene.targets.every((_, index) => shows({ kind: 'patience', index }));
    default:
      return fullClocks.every(({ ref }) => shows(ref));
  }
}

function offerInWords(tracker: NegotiationTracker, names: Map<string, string>): string {
  const { scene } = tracker;
  const shown = offerToShow(scene, (offer) => names.get(sidesOf(scene, offer).by) ?? '');
  return shown && isShownOffer(tracker, shown.offer)
    ? `${shown.lead}${shown.terms && `: ${isolated(shown.terms)}`}`
    : '';
}

function statusOf(tracker: NegotiationTracker) {
  const [current, isRefused] = [status(tracker.scene), isLastOfferRefused(tracker)];
  const { timer } = tracker.scene;
  if (current === 'open' && timer && isFull(timer) && !isClockHidden(tracker, 'timer')) return 'Time is up';
  if (canBeTold(tracker)) return isRefused ? LAST_OFFER_REFUSED : STATUS_WORDS[current];
  return !isRefused && ['both-filled', 'out-of-patience'].includes(current) ? UNSETTLED : OVER;
}

export function forPlayers(tracker: NegotiationTracker, { head: { cast } }: Setting): PublicTracker {
  const { scene } = tracker;
  const known = publicSeats(tracker, cast);
  const current = status(scene);
  const isTold = canBeTold(tracker);
  const pcs = known.pcs.map(({ name, acted }, index) => ({ name: pcName(name, index), acted }));
  return {
    game: tracker.kind,
    title: titleOf({ ...tracker, order: 0 }, publicCast(tracker, cast)),
    stakes: tracker.stakes.trim(),
    detail: offerInWords(tracker, namesIn(known)),
    status: statusOf(tracker),
    targets: known.targets.flatMap(({ name }) => name || []),
    round: pcs.length && current === 'open' ? { number: scene.round, pcs } : null,
    houseRules: scene.houseRules,
    clocks: trackedClocks(known)
      .filter(({ id }) => !isClockHidden(tracker, id))
      .map(faceOf),
    rules: [`negotiation/${RULES[isTold ? current : 'open']}`],
  };
}

/** The id of the clock that a Check was made to move. */
function aimedAt({ targets }: Negotiation, { aim, by, to, against }: NegotiationEvent & { type: 'check' }) {
  if (aim === 'patience') return `patience:${to ?? (by.startsWith('target') ? by : targets[0]?.id)}`;
  const owner = against ?? by;
  return owner.startsWith('rival') ? `rival-persuasion:${owner}` : 'persuasion';
}

export const entryForPlayers: Kind<NegotiationTracker>['entryForPlayers'] = (tracker, entry, cast) => {
  const { event } = entry;
  const known = publicSeats(tracker, cast);
  const names = namesIn(known);
  // A seat that has gone, or gone to someone else, may have held a secret.
  const isKnown = (seatId: string | null, people = entry.people) =>
    seatId === null ||
    (names.has(seatId) && (people[seatId] ?? tracker.seats[seatId]) === tracker.seats[seatId]);
  const inWords = (told: NegotiationEvent) => eventInWords(told, (seatId) => names.get(seatId) ?? '');
  const toWhom = (to: string | null) => (isKnown(to) && known.targets.length > 1 ? to : null);

  switch (event.type) {
    case 'round':
      return inWords(event);
    case 'timer':
      return tracker.scene.timer && !isClockHidden(tracker, 'timer') ? inWords(event) : null;
    case 'offer': {
      if (!isKnown(event.by) || !isKnown(event.to)) return null;
      // It counters only an offer that the players have heard.
      const { event: earlier, people } =
        tracker.log
          .slice(0, tracker.log.lastIndexOf(entry))
          .findLast((other) => other.event.type === 'offer') ?? {};
      const isCounter =
        event.isCounter &&
        earlier?.type === 'offer' &&
        isKnown(earlier.by, people) &&
        isKnown(earlier.to, people);
      return inWords({ ...event, to: toWhom(event.to), isCounter });
    }
    case 'answer':
      return isKnown(event.by) && isKnown(event.to) ? inWords({ ...event, to: toWhom(event.to) }) : null;
    case 'check': {
      if (!isKnown(event.by)) return null;
      const visible = trackedClocks(known)
        .map(({ id }) => id)
        .filter((id) => !isClockHidden(tracker, id));

      // Results could be added up into a hidden clock's numbers.
      if (!isKnown(event.against) || isClockHidden(tracker, aimedAt(tracker.scene, event)))
        return { what: `${capitalise(names.get(event.by) ?? '')} made a Check` };
      const moved = Object.fromEntries(Object.entries(event.moved).filter(([id]) => visible.includes(id)));
      return inWords({ ...event, to: toWhom(event.to), moved });
    }
    default:
      return null;
  }
};
