// The calculators' inputs. They are the address's, with the reader's house rules until the address has its own.
import { atom } from 'nanostores';
import { setQuery } from '@/address/query.ts';
import { $inputs } from '@/house-rules/in-force.ts';
import type { Input } from '@/lib/inputs/input.ts';
import type { RuleId } from '@/rules/ids.ts';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';

/** Says which earlier picks the last one had to change, in the calculator where it was made. */
export const $knockOn = atom<{ rule: RuleId; says: string } | null>(null);

/** An input and its new text, or null to take it out of the link. */
export type InputChange = [Input<unknown>, string | null];

export function withInputs(query: URLSearchParams, changes: InputChange[]) {
  const changed = new URLSearchParams(query);
  for (const [{ name }, text] of changes) {
    if (text === null) changed.delete(name);
    else changed.set(name, text);
  }
  return changed;
}

export function setInputs(changes: InputChange[]) {
  $knockOn.set(null);
  setQuery(withInputs($inputs.get(), changes));
}

export const setInput = (input: Input<unknown>, text: string | null) => setInputs([[input, text]]);

const NO_INPUTS = new URLSearchParams();

export const useQuery = () => useAfterHydration($inputs, NO_INPUTS);
