import { useLayoutEffect, useState } from 'preact/hooks';
import { parseWhole, stepFrom } from '@/lib/inputs/numbers.ts';
import { Stepper } from './Field.tsx';
import { Problems } from './Problems.tsx';
import { usePageHide } from './use-page-hide.ts';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onNumber: (value: number) => void;
}

/** A saved number. Typing counts on Enter or on leaving the field, so that "12" is never "1" on the way. */
export function NumberField({ label, value, min, max, onNumber }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const text = draft ?? String(value);
  const reading = parseWhole(label, text, min, max);

  function commit(number: number) {
    setDraft(null);
    if (number !== value) onNumber(number);
  }

  const commitDraft = () => reading.ok && commit(reading.value);

  // A number that was too large may fit once the size beside it has been typed.
  useLayoutEffect(() => void commitDraft(), [min, max]);

  usePageHide(commitDraft);

  return (
    <div onChange={commitDraft}>
      <Stepper
        label={label}
        value={text}
        invalid={!reading.ok}
        onText={setDraft}
        onStep={(by) => commit(stepFrom(text, by, { min, max }, value))}
      />
      {!reading.ok && (
        <div role="alert">
          <Problems problems={reading.problems} />
        </div>
      )}
    </div>
  );
}
