import { useState } from 'preact/hooks';
import { successRate, WHOLE } from '@/lib/inputs/chances.ts';
import { Field } from '@/ui/Field.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { moveOn } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { chancesOf, type TrackerPlan } from '../tracker/plan.ts';

const parse = (text: string) => successRate.parse(text, new URLSearchParams());

/** The Party's chance of success in one tracker. What cannot be read stays in the field, and is not saved. */
export function SuccessField({
  tracker,
}: {
  tracker: Parameters<typeof moveOn>[0] & { plan?: TrackerPlan };
}) {
  const [draft, setDraft] = useState<string>();
  const text = draft ?? String(Math.round(chancesOf(tracker).success * WHOLE) / 10);
  const reading = parse(text);

  function take(typed: string) {
    setDraft(typed);
    const tenths = parse(typed);
    return tenths.ok ? moveOn(tracker, 'replan', { success: tenths.value / WHOLE }) : null;
  }

  return (
    <>
      <Field
        label={successRate.label}
        inputMode="decimal"
        invalid={!reading.ok}
        onBlur={() => setDraft(undefined)}
        {...typing(text, take)}
      />
      {!reading.ok && text && (
        <div role="alert">
          <Problems problems={reading.problems} />
        </div>
      )}
    </>
  );
}
