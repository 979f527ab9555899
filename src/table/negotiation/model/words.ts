import { ROLLS } from '@/lib/inputs/negotiation.ts';
import {
  clocksMoved,
  clocksOf,
  status,
  STATUS_WORDS,
  type ClockRef,
  type Negotiation,
  type Status,
} from '@/rules/negotiation/index.ts';
import { capitalise, isolated, signed } from '@/rules/words.ts';
import { nameIn } from '../../cast/model/names.ts';
import type { Person } from '../../cast/model/people.ts';
import { numbered } from '../../tracker/fields.ts';
import type { NameOf, Told } from '../../tracker/kind.ts';
import { sharedEventInWords, withNames } from '../../tracker/log.ts';
import type { TrackedClock } from '../../tracker/public-tracker.ts';
import type { Moved, NegotiationEvent, NegotiationTracker } from './schema.ts';
import { PARTY } from './seats.ts';

export function titleOf(tracker: NegotiationTracker, cast: Person[]): string {
  const target = tracker.negotiation.targets.map(({ id }) => nameIn(cast, tracker.seats[id])).find(Boolean);
  return (
    tracker.scene.title.trim() || (target ? `Negotiation with ${target}` : numbered('Negotiation', tracker))
  );
}

const ROLES = {
  persuasion: 'persuasion',
  patience: 'patience',
  'rival-persuasion': 'rival',
  'rival-patience': 'patience',
  timer: 'timer',
} as const;

/** The seat of the Target or rival whose clock it is. */
const ownerOf = ({ targets, rivals }: Negotiation, ref: ClockRef) =>
  'index' in ref ? (ref.kind === 'patience' ? targets : rivals)[ref.index]?.id : undefined;

export type NegotiationClock = TrackedClock & Pick<Moved, 'kind'>;

export const trackedClocks = (negotiation: Negotiation): NegotiationClock[] =>
  clocksOf(negotiation).map(({ id, ref, name, clock }) => ({
    id,
    kind: ref.kind,
    owner: ownerOf(negotiation, ref),
    name,
    clock,
    role: ROLES[ref.kind],
    done: false,
  }));

const CLOCK_NAMES = {
  persuasion: 'Persuasion',
  patience: 'Patience',
  'rival-persuasion': 'rival Persuasion',
  'rival-patience': 'rival Patience',
  timer: 'Timer',
};

/** "+2 Persuasion", for each clock that a Check moves. `nameOf` puts a rival's name to their Persuasion. */
export const movedInWords = (moved: Moved[], nameOf?: NameOf) =>
  moved.map(
    ({ kind, owner = '', by }) =>
      `${signed(by)} ${nameOf && kind === 'rival-persuasion' ? isolated(nameOf(owner)) : CLOCK_NAMES[kind]}`,
  );

export const movedBetween = (before: Negotiation, after: Negotiation): Moved[] =>
  clocksMoved(before, after).map(({ ref, by }) => {
    const owner = ownerOf(after, ref);
    return { kind: ref.kind, ...(owner && { owner }), by };
  });

export const resultName = (result: string) => ROLLS.find(({ id }) => id === result)?.name.toLowerCase() ?? '';

const withTerms = (lead: string, terms: string, text = terms.trim()): Told =>
  text ? { what: `${lead}: “${isolated(text)}”`, quoted: { lead, text } } : { what: lead };

export function eventInWords(event: NegotiationEvent, nameAt: NameOf): Told {
  const name = (seatId: string) => (seatId === PARTY ? 'the Party' : nameAt(seatId));
  const toWhom = 'to' in event && event.to ? ` to ${name(event.to)}` : '';
  switch (event.type) {
    case 'check': {
      const purpose = event.against
        ? ` (undermine ${name(event.against)})`
        : event.aim === 'patience'
          ? ' (add to Patience)'
          : '';
      return {
        what: `${capitalise(name(event.by))}${toWhom}${purpose}: ${resultName(event.result)}`,
        effect: movedInWords(event.moved).join(', '),
      };
    }
    case 'offer':
      return withTerms(
        `${capitalise(name(event.by))} ${event.isCounter ? 'counters' : 'offers'}${toWhom}`,
        event.terms,
      );
    case 'answer':
      return event.isAccepted
        ? withTerms(`The offer from ${name(event.by)} was accepted`, event.terms)
        : { what: `The offer from ${name(event.by)} was turned down` };
    case 'round':
      return { what: `Round ${event.round}` };
    case 'edit':
      return { what: withNames(event.what, nameAt) };
    case 'timer':
      return { what: 'The Timer ticks' };
    case 'tie':
      return { what: `The GM chose ${capitalise(event.first)}` };
    case 'winner':
      return { what: `${capitalise(name(event.who))} was first` };
    case 'walk-away':
      return { what: STATUS_WORDS[event.way] };
    default:
      return { what: sharedEventInWords(event, 'The scene is set') };
  }
}

const ENDINGS: Partial<Record<Status, string>> = {
  persuaded: 'wins',
  'rival-persuaded': 'wins',
  'both-filled': 'both fill',
  'out-of-patience': 'runs out',
};

/** How a Check that led here has ended the talking, if it has. */
export const endingInWords = (negotiation: Negotiation) => [ENDINGS[status(negotiation)] ?? []].flat();
