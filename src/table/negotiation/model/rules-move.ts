// A move calls the rules module with a seat's mark in place of each name. The reasons in the log then hold no names,
// and stay right when someone is renamed.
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
