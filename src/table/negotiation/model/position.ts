// Where a negotiation stands, as the planner takes it.
import type { Plan } from '@/planner/plan.ts';
import { isFull } from '@/rules/clock.ts';
import { status } from '@/rules/negotiation/index.ts';
import { planOf } from './scene.ts';
import type { NegotiationTracker } from './schema.ts';
import { PARTY } from './seats.ts';

/**
 * How many PCs have had their turn since the rival last had one. A Check that names no PC counts as someone's turn.
 * A GM may never tap Next Round, so the rival's Check starts the count afresh too.
 */
function turnsTaken({ log, negotiation }: NegotiationTracker) {
  const start = log.findLastIndex(
    ({ event }) => event.type === 'round' || (event.type === 'check' && event.side === 'rival'),
  );
  const rollers = log
    .slice(start + 1)
    .flatMap(({ event }) => (event.type === 'check' && event.side === 'party' ? event.by : []));
  const unnamed = rollers.filter((by) => by === PARTY).length;
  const hasRivalActed = log[start]?.event.type === 'check';
  return hasRivalActed ? rollers.length : unnamed + negotiation.pcs.filter(({ acted }) => acted).length;
}

/** Null where the planner's model does not fit, or there is no race left to run. */
export function planFromHere(tracker: NegotiationTracker): Plan | null {
  const { negotiation } = tracker;
  const { targets, persuasion, rivals, timer } = negotiation;
  const plan = planOf(tracker);
  if (!plan.ok || !persuasion || status(negotiation) !== 'open' || (timer && isFull(timer))) return null;
  // A Persuasion Clock can be full in an open scene: it lost a tie, and the GM then emptied some Patience.
  if ([persuasion, ...rivals.map((rival) => rival.persuasion)].some(isFull)) return null;
  const from = {
    patience: targets[0]?.patience.filled,
    persuasion: persuasion.filled,
    rival: rivals[0]?.persuasion.filled,
    acted: Math.min(plan.value.party.pcs, turnsTaken(tracker)),
  };
  return { ...plan.value, from };
}
