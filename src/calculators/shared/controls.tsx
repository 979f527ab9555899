// Controls that are bound to a link parameter. Their handlers read the store, never the last render,
// because taps made before the script ran are replayed all at once.
import { $inputs } from '@/house-rules/in-force.ts';
import { LOST, read, textOf, valueOf, type ChoiceInput, type Input } from '@/lib/inputs/input.ts';
import { stepFrom, type NumberInput } from '@/lib/inputs/numbers.ts';
import { Choice, type ChoiceProps } from '@/ui/Choice.tsx';
import { Field, Stepper, type FieldProps } from '@/ui/Field.tsx';
import { setInput, useQuery } from './query.ts';

export function textProps(query: URLSearchParams, input: Input<unknown>) {
  const text = textOf(query, input);
  return {
    label: input.label,
    value: text.startsWith(LOST) ? '' : text,
    placeholder: input.blank,
    invalid: !read(query, input).ok,
    onText: (text: string) => setInput(input, text),
  };
}

export const InputField = ({ input, ...rest }: { input: Input<unknown> } & Partial<FieldProps>) => (
  <Field {...textProps(useQuery(), input)} {...rest} />
);

export const stepped = (query: URLSearchParams, input: NumberInput, by: number) =>
  String(stepFrom(textOf(query, input), by, input.range(query), Number(input.fallback)));

export const stepInput = (input: NumberInput, by: number) =>
  setInput(input, stepped($inputs.get(), input, by));

export const InputStepper = ({ input }: { input: NumberInput }) => (
  <Stepper {...textProps(useQuery(), input)} onStep={(by) => stepInput(input, by)} />
);

interface InputChoiceProps<Id extends string> extends Pick<
  ChoiceProps<Id>,
  'legend' | 'labelOf' | 'noteOf' | 'beside'
> {
  /** The rule whose calculator this is: one input may have a control in several. */
  within: string;
  input: ChoiceInput<Id>;
  onPick?: (id: Id) => void;
}

export function InputChoice<Id extends string>({
  within,
  input,
  onPick = (id) => setInput(input, id),
  ...rest
}: InputChoiceProps<Id>) {
  return (
    <Choice
      name={`${within}-${input.name}`}
      options={input.options}
      value={valueOf(useQuery(), input)}
      onPick={onPick}
      {...rest}
    />
  );
}
