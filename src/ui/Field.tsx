import type { InputHTMLAttributes } from 'preact';
import './fields.css';

export interface FieldProps extends Pick<
  InputHTMLAttributes,
  'placeholder' | 'list' | 'inputMode' | 'onKeyDown' | 'onBlur'
> {
  id?: string;
  label: string;
  value: string;
  onText: (text: string, field: EventTarget) => void;
  invalid?: boolean;
}

/** A number is replaced whole, so that 20 typed beside a 0 is never 200. A tap places the caret after the focus. */
function selectNumber({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
  if (box.inputMode) box.select();
}

const TextBox = ({ onText, invalid, ...rest }: Omit<FieldProps, 'label'>) => (
  <input
    type="text"
    dir="auto"
    autocomplete="off"
    aria-invalid={invalid || undefined}
    onFocus={selectNumber}
    onClick={selectNumber}
    onInput={(event) => onText(event.currentTarget.value, event.currentTarget)}
    {...rest}
  />
);

export const Field = ({ label, ...box }: FieldProps) => (
  <label class="field">
    <span>{label}</span>
    <TextBox {...box} />
  </label>
);

interface StepperProps extends FieldProps {
  onStep: (by: 1 | -1) => void;
}

/** A number that can be typed, or tapped up and down. */
export const Stepper = ({ label, onStep, ...box }: StepperProps) => (
  <div class="stepper">
    <button type="button" aria-label={`Lower: ${label}`} onClick={() => onStep(-1)}>
      −
    </button>
    <Field label={label} inputMode="numeric" {...box} />
    <button type="button" aria-label={`Raise: ${label}`} onClick={() => onStep(1)}>
      +
    </button>
  </div>
);
