import { valueOf, type Input } from '@/lib/inputs/input.ts';
import { MOST_ROUNDS, WISH } from '@/lib/inputs/negotiation.ts';
import { hasWish } from '@/planner/from-query.ts';
import { Choice } from '@/ui/Choice.tsx';
import { useQuery } from '../shared/query.ts';
import { planIn, setWish } from './plan-inputs.ts';

const ROUNDS = Array.from({ length: MOST_ROUNDS }, (_, index) => String(index + 1));

/** Nothing is picked while the sizes are the GM's own, except whether they have a rival. */
export function WishControls() {
  const query = useQuery();
  const plan = planIn(query);
  const choiceOf = (input: Input<unknown>) => ({
    name: input.name,
    value: hasWish(query) ? String(valueOf(query, input)) : undefined,
    onPick: (text: string) => setWish(input, text),
    beside: true,
  });
  return (
    <div class="wish">
      <Choice legend="How hard?" options={WISH.difficulty.options} {...choiceOf(WISH.difficulty)} />
      <Choice legend="How many Rounds?" options={ROUNDS} {...choiceOf(WISH.rounds)} />
      <Choice
        legend="Is there a rival?"
        options={WISH.rival.options}
        {...choiceOf(WISH.rival)}
        value={plan.ok && plan.value.sizes.rival ? 'yes' : 'no'}
      />
    </div>
  );
}
