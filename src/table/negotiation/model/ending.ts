// How a scene stands, and how it ended, as the GM is told.
import { isFull } from '@/rules/clock.ts';
import {
  compareRivals,
  contenderName,
  ending,
  needsWinnerNamed,
  status,
  STATUS_WORDS,
  winnerOf,
  type Negotiation,
} from '@/rules/negotiation/index.ts';
import { capitalise, count } from '@/rules/words.ts';
import type { Ending } from '../../tracker/kind.ts';
import type { Setting } from '../../tracker/setting.ts';
import { targetName } from './rollers.ts';
import type { NegotiationTracker } from './schema.ts';
import { namedNegotiation } from './seats.ts';
import { isLastOfferRefused, LAST_OFFER_REFUSED } from './terms.ts';

/** While play goes on: a choice that waits, a setback, or who leads. */
export function headlineOf(negotiation: Negotiation) {
  const current = status(negotiation);
  if (current === 'both-filled')
    return needsWinnerNamed(negotiation)
      ? 'The GM must say who was first'
      : 'Both clocks filled. Which counts?';
  if (current !== 'open') return STATUS_WORDS[current];
  const isTimeUp = negotiation.timer && isFull(negotiation.timer);
  const outOfPatience = negotiation.targets
    .filter(({ patience }) => isFull(patience))
    .map(({ id }) => `${capitalise(targetName(negotiation, id))} is out of Patience`);
  return (
    [isTimeUp && 'Time is up', ...outOfPatience, compareRivals(negotiation)?.summary]
      .filter(Boolean)
      .join('. ') || STATUS_WORDS.open
  );
}

function leadOf(negotiation: Negotiation) {
  const race = compareRivals(negotiation);
  if (!race) return undefined;
  if (winnerOf(negotiation) === null || negotiation.conclusion) return `On the clocks: ${race.summary}`;
  return race.margin ? `By a lead of ${count(race.margin, 'section')}` : 'Their clock filled first';
}

export function endingOf(tracker: NegotiationTracker, { head: { cast } }: Setting): Ending | null {
  const negotiation = namedNegotiation(tracker, cast);
  const current = status(negotiation);
  const ended = (headline: string, role: Ending['role']): Ending => ({
    headline,
    role,
    outcome: role === 'persuasion' ? 'win' : 'failure',
    detail: leadOf(negotiation),
    because: [ending(negotiation) ?? []].flat(),
  });
  switch (current) {
    case 'persuaded':
      return ended('The Party has won', 'persuasion');
    case 'rival-persuaded':
      return ended(`${capitalise(contenderName(negotiation, winnerOf(negotiation) ?? 0))} has won`, 'rival');
    case 'agreed':
      return {
        ...ended(STATUS_WORDS.agreed, negotiation.offer?.by === 'rival' ? 'rival' : 'persuasion'),
        outcome: 'deal',
      };
    case 'stopped-listening':
    case 'new-conflict':
      return ended(STATUS_WORDS[current], 'patience');
    default:
      return isLastOfferRefused(tracker) ? ended(LAST_OFFER_REFUSED, 'patience') : null;
  }
}
