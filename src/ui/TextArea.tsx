import { useId } from 'preact/hooks';
import './fields.css';

interface Props {
  label: string;
  value: string;
  onText: (text: string, field: EventTarget) => void;
  rows?: number;
  invalid?: boolean;
}

export function TextArea({ label, value, onText, rows = 2, invalid }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        aria-invalid={invalid || undefined}
        dir="auto"
        value={value}
        onInput={(event) => onText(event.currentTarget.value, event.currentTarget)}
      />
    </div>
  );
}
