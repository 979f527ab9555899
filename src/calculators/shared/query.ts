// The calculators' inputs. They are the address's, with the reader's house rules until the address has its own.
import { atom } from 'nanostores';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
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

/** A query that remembers which inputs it was asked for by name. */
class AskedQuery extends URLSearchParams {
  asked = new Set<string>();

  override getAll(name: string) {
    this.asked.add(name);
    return super.getAll(name);
  }

  override get = (name: string) => this.getAll(name)[0] ?? null;

  override has = (name: string) => this.getAll(name).length > 0;

  hasSameAnswersAs = (other: URLSearchParams) =>
    [...this.asked].every((name) => JSON.stringify(this.getAll(name)) === JSON.stringify(other.getAll(name)));
}

const $isRunning = atom(true);

/** The inputs. The component draws again only when one that it has read by name changes. As in the built page, it starts with none. */
export function useQuery(): URLSearchParams {
  const [, redraw] = useState<unknown>();
  const isHydrated = useAfterHydration($isRunning, false);
  const drawnWith = useRef<AskedQuery>();
  useLayoutEffect(
    () => $inputs.listen((query) => drawnWith.current?.hasSameAnswersAs(query) || redraw(query)),
    [],
  );
  return (drawnWith.current = new AskedQuery(isHydrated ? $inputs.get() : ''));
}

/** The query's values for the inputs with these names. */
export const only = (query: URLSearchParams, names: string[]) =>
  names.flatMap((name) => query.getAll(name).map((text): [string, string] => [name, text]));
