import { NegotiationOdds } from '@/planner/SceneOdds.tsx';
import { RateField } from '../controls/PartyFields.tsx';
import { sendMove } from '../state/taps.ts';
import { planOf } from './model/scene.ts';
import type { NegotiationTracker } from './model/schema.ts';

export function TrackerOdds({ tracker }: { tracker: NegotiationTracker }) {
  const plan = planOf(tracker);
  const success = <RateField tracker={tracker} rate="success" />;
  if (!plan.ok)
    return (
      <>
        <p class="hint">{plan.problems}</p>
        <div class="fields">{success}</div>
      </>
    );
  return (
    <NegotiationOdds
      plan={plan}
      aside={`From empty clocks${tracker.negotiation.timer ? ', and without the Timer' : ''}.`}
      onSizes={(sizes) => sendMove(tracker, 'resizeRace', { ...sizes, pcs: plan.value.party.pcs })}
    >
      {success}
    </NegotiationOdds>
  );
}
