import { $inputs } from '@/house-rules/in-force.ts';
import { valueOf, type Input } from '@/lib/inputs/input.ts';
import { MOST_ROUNDS, SIZES, WISH } from '@/lib/inputs/negotiation.ts';
import { hasWish } from '@/planner/from-query.ts';
import { Choice } from '@/ui/Choice.tsx';
import { Stepper } from '@/ui/Field.tsx';
import { stepped, textProps } from '../shared/controls.tsx';
import { setInputs, useQuery } from '../shared/query.ts';
import { fixingSizes, planIn, setWish, withSizes } from './plan-inputs.ts';

const setSize = (input: Input<unknown>, text: string) =>
  setInputs([...fixingSizes($inputs.get()), [input, text]]);

export function SizeControls() {
  const query = withSizes(useQuery());
  return (
    <div class="fields">
      {Object.values(SIZES).map((input) => (
        <Stepper
          {...textProps(query, input)}
          onText={(text) => setSize(input, text)}
          onStep={(by) => setSize(input, stepped(withSizes($inputs.get()), input, by))}
        />
      ))}
    </div>
  );
}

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
