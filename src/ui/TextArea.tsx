import { useId } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  onText: (text: string) => void;
}

export function TextArea({ label, value, onText }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={2}
        dir="auto"
        value={value}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </div>
  );
}
