import type { NegotiationTracker } from './schema.ts';
import { PARTY } from './seats.ts';

/**
 * How many PCs have had their turn since the Round began, or since one of `rivals` last made a Check.
 * A GM may never tap Next Round, which is why a rival's Check starts the count afresh. A Check that names no PC counts
 * as someone's turn.
 */
export function turnsTaken(
  { log, negotiation }: NegotiationTracker,
  rivals: { id: string }[] = negotiation.rivals,
) {
  const start = log.findLastIndex(
    ({ event }) =>
      event.type === 'round' || (event.type === 'check' && rivals.some(({ id }) => id === event.by)),
  );
  const rollers = log
    .slice(start + 1)
    .flatMap(({ event }) => (event.type === 'check' && event.side === 'party' ? event.by : []));
  if (log[start]?.event.type === 'check') return rollers.length;
  return rollers.filter((by) => by === PARTY).length + negotiation.pcs.filter(({ acted }) => acted).length;
}
