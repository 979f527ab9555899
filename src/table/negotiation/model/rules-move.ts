// How a move calls the rules module: with a mark in place of each name, so that no reason in the log holds one.
import type { Negotiation } from '@/rules/negotiation/index.ts';
import type { Outcome } from '@/rules/outcome.ts';
import { seatMark } from '../../tracker/log.ts';
import { movedBy, type Move } from '../../tracker/move.ts';
import type { NegotiationEvent, NegotiationTracker } from './schema.ts';
import { withNamedSeats } from './seats.ts';

export type NegotiationMove<Details = undefined> = Move<NegotiationTracker, Details>;

export const movedByRules = (
  tracker: NegotiationTracker,
  event: NegotiationEvent,
  transition: (negotiation: Negotiation) => Outcome<Negotiation>,
) =>
  movedBy(event, transition(withNamedSeats(tracker.negotiation, seatMark)), (negotiation) => ({
    ...tracker,
    negotiation: withNamedSeats(negotiation, () => ''),
  }));
