// The GM's own amounts for one Check.
import { useStore } from '@nanostores/preact';
import { atom, computed } from 'nanostores';
import { parseWhole } from '@/lib/inputs/numbers.ts';
import { good } from '@/lib/result.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { $place } from '../state/place.ts';

const USUAL = { patience: '', persuasion: '' };

const $typed = atom(USUAL);

export const resetAmounts = () => $typed.set(USUAL);

$place.listen(resetAmounts);

const readAmount = (label: string, text: string) =>
  text.trim() ? parseWhole(label, text, 0, MAX_CLOCK_SIZE) : good(undefined);

const $read = computed($typed, (typed) => ({
  patience: readAmount('Patience', typed.patience),
  persuasion: readAmount('Persuasion', typed.persuasion),
}));

/** Null while one cannot be read. */
export const $amounts = computed($read, ({ patience, persuasion }) =>
  patience.ok && persuasion.ok ? { patience: patience.value, persuasion: persuasion.value } : null,
);

function AmountProblems() {
  const problems = Object.values(useStore($read)).flatMap((amount) => (amount.ok ? [] : amount.problems));
  return problems.length ? (
    <div role="alert">
      <Problems problems={problems} />
    </div>
  ) : null;
}

export function AmountFields() {
  const [typed, read] = [useStore($typed), useStore($read)];
  const fieldFor = (clock: keyof typeof USUAL) => ({
    inputMode: 'numeric' as const,
    placeholder: 'As usual',
    value: typed[clock],
    invalid: !read[clock].ok,
    onText: (text: string) => $typed.set({ ...typed, [clock]: text }),
  });
  return (
    <details class="amounts">
      <summary>Change the amounts for one Check</summary>
      <div class="fields wide">
        <Field label="Patience to fill" {...fieldFor('patience')} />
        <Field label="Persuasion to fill or empty" {...fieldFor('persuasion')} />
      </div>
      <AmountProblems />
    </details>
  );
}

export function AmountsInForce() {
  const { patience, persuasion } = useStore($typed);
  if (!patience && !persuasion) return null;
  return (
    <div class="party-fit">
      <p>Your amounts apply to the next Check.</p>
      <AmountProblems />
      <Button kind="quiet" onClick={resetAmounts}>
        Use the usual amounts
      </Button>
    </div>
  );
}
