import { useMemo } from 'preact/hooks';
import { oddsOf, type Plan } from '@/planner/plan.ts';
import { sizesLike } from '@/planner/sizes.ts';
import { OfferedSizes } from '@/planner/Verdict.tsx';
import { inBrief, sizesInWords } from '@/planner/words.ts';
import { count } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { sendMove } from '../state/taps.ts';
import { planOf } from './model/scene.ts';
import type { NegotiationTracker } from './model/schema.ts';

function Offer({ tracker, plan, planned }: { tracker: NegotiationTracker; plan: Plan; planned: number }) {
  const { party, sizes } = plan;
  const [odds, fitted] = useMemo(
    () => [oddsOf(plan), sizesLike({ ...plan, party: { ...party, pcs: planned } }, plan)] as const,
    [JSON.stringify(plan), planned],
  );
  return (
    <div class="party-fit">
      <p role="status">
        <b>
          This was planned for {count(planned, 'PC')}, and the Party has {party.pcs}.
        </b>{' '}
        {sizes.persuasion && `${inBrief(sizes, odds)}.`}
      </p>
      {fitted && sizesInWords(fitted.sizes) !== sizesInWords(sizes) && (
        <OfferedSizes
          {...fitted}
          onTake={(taken) => sendMove(tracker, 'resizeRace', { ...taken, pcs: party.pcs })}
        />
      )}
      <div class="actions">
        <Button
          kind="quiet"
          onClick={() => sendMove(tracker, 'replan', { ...tracker.scene.party, pcs: party.pcs })}
        >
          Keep these sizes
        </Button>
      </div>
    </div>
  );
}

/**
 * Warns that the Party is not the size that the scene was planned for, until the GM resizes the clocks or keeps them.
 */
export function PartyFit({ tracker }: { tracker: NegotiationTracker }) {
  const [plan, planned] = [planOf(tracker), tracker.scene.party.pcs];
  return plan.ok && planned && planned !== plan.value.party.pcs ? (
    <Offer tracker={tracker} plan={plan.value} planned={planned} />
  ) : null;
}
