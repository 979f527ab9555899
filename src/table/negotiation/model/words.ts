import { ROLLS } from '@/lib/inputs/negotiation.ts';
import {
  clocksMoved,
  clocksOf,
  status,
  STATUS_WORDS,
  type Negotiation,
  type Status,
} from '@/rules/negotiation/index.ts';
import { capitalise, isolated, signed } from '@/rules/words.ts';
import { nameIn } from '../../cast/model/names.ts';
import type { Person } from '../../cast/model/people.ts';
import { numbered } from '../../tracker/fields.ts';
import type { NameOf, Told } from '../../tracker/kind.ts';
import { sharedEventInWords } from '../../tracker/log.ts';
import type { TrackedClock } from '../../tracker/public-tracker.ts';
import type { NegotiationEvent, NegotiationTracker } from './schema.ts';
import { PARTY } from './seats.ts';

export function titleOf(tracker: NegotiationTracker, cast: Person[]): string {
  const target = tracker.scene.targets.map(({ id }) => nameIn(cast, tracker.seats[id])).find(Boolean);
  return tracker.name.trim() || (target ? `Negotiation with ${target}` : numbered('Negotiation', tracker));
}

const ROLES = {
  persuasion: 'persuasion',
  patience: 'patience',
  'rival-persuasion': 'rival',
  'rival-patience': 'patience',
  timer: 'timer',
} as const;

export const trackedClocks = (scene: Negotiation): TrackedClock[] =>
  clocksOf(scene).map(({ id, ref, name, clock }) => ({
    id,
    owner: id.split(':')[1],
    name,
    clock,
    role: ROLES[ref.kind],
    done: false,
  }));

/** "+2 Persuasion", for each clock that a Check moves. `nameOf` puts a rival's name to their Persuasion. */
export const movedInWords = (moved: Record<string, number>, nameOf?: NameOf) =>
  Object.entries(moved).map(([clockId, by]) => {
    const [kind = '', owner = ''] = clockId.split(':');
    if (nameOf && kind === 'rival-persuasion') return `${signed(by)} ${isolated(nameOf(owner))}`;
    return `${signed(by)} ${kind.startsWith('rival') ? 'rival ' : ''}${kind.includes('patience') ? 'Patience' : 'Persuasion'}`;
  });

export const movedBetween = (before: Negotiation, after: Negotiation) =>
  Object.fromEntries(clocksMoved(before, after).map(({ id, by }) => [id, by]));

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
export const endingInWords = (scene: Negotiation) => [ENDINGS[status(scene)] ?? []].flat();
