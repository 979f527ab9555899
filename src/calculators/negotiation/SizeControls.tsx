import type { ComponentChild } from 'preact';
import { $inputs } from '@/house-rules/in-force.ts';
import type { Input } from '@/lib/inputs/input.ts';
import { SIZES } from '@/lib/inputs/negotiation.ts';
import { idsOf } from '@/rules/values.ts';
import { Stepper } from '@/ui/Field.tsx';
import { stepped, textProps } from '../shared/controls.tsx';
import { setInputs, useQuery } from '../shared/query.ts';
import { fixingSizes, withSizes } from './plan-inputs.ts';

const setSize = (input: Input<unknown>, text: string) =>
  setInputs([...fixingSizes($inputs.get()), [input, text]]);

export function SizeControls({ besideEach }: { besideEach?: (clock: keyof typeof SIZES) => ComponentChild }) {
  const query = withSizes(useQuery());
  return (
    <div class="fields">
      {idsOf(SIZES).map((id) => (
        <>
          <Stepper
            {...textProps(query, SIZES[id])}
            onText={(text) => setSize(SIZES[id], text)}
            onStep={(by) => setSize(SIZES[id], stepped(withSizes($inputs.get()), SIZES[id], by))}
          />
          {besideEach?.(id)}
        </>
      ))}
    </div>
  );
}
