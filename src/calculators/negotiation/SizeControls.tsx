import { $inputs } from '@/house-rules/in-force.ts';
import type { Input } from '@/lib/inputs/input.ts';
import { SIZES } from '@/lib/inputs/negotiation.ts';
import { Stepper } from '@/ui/Field.tsx';
import { stepped, textProps } from '../shared/controls.tsx';
import { useQuery } from '../shared/query.ts';
import { fixingSizes, setPlan, withSizes } from './plan-inputs.ts';

const setSize = (input: Input<unknown>, text: string) =>
  setPlan([...fixingSizes($inputs.get()), [input, text]]);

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
