// Where a negotiation stands, as the planner takes it.
import type { Plan } from '@/planner/plan.ts';
import { isFull } from '@/rules/clock.ts';
import { status } from '@/rules/negotiation/index.ts';
import { planOf } from './scene.ts';
import type { NegotiationTracker } from './schema.ts';
import { turnsTaken } from './turns.ts';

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
