import { NegotiationOdds } from '@/planner/SceneOdds.tsx';
import { SuccessField } from '../controls/SuccessField.tsx';
import { sendMove } from '../state/taps.ts';
import { planOf } from './model/plan.ts';
import type { NegotiationTracker } from './model/schema.ts';

export function TrackerOdds({ tracker }: { tracker: NegotiationTracker }) {
  const plan = planOf(tracker);
  if (!plan.ok) return <p class="hint">{plan.problems}</p>;
  return (
    <NegotiationOdds
      plan={plan}
      aside={`From empty clocks${tracker.scene.timer ? ', and without the Timer' : ''}.`}
      onSizes={(sizes) => sendMove(tracker, 'resizeRace', { ...sizes, pcs: plan.value.party.pcs })}
    >
      <SuccessField tracker={tracker} />
    </NegotiationOdds>
  );
}
