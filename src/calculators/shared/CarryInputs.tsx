import { atom, onMount } from 'nanostores';
import type { ComponentChildren } from 'preact';
import { afterFrame } from '@/browser/after-frame.ts';
import { carriedQuery } from '@/address/carry.ts';
import { $inputs } from '@/house-rules/in-force.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';

/** The inputs, but only after the frame that shows a tap's result. */
const $settled = atom<URLSearchParams | null>(null);

onMount($settled, () => $inputs.subscribe(() => afterFrame(() => $settled.set($inputs.get()))));

interface Props {
  /** The picks to take along, where those are not simply the page's. */
  onward?: (query: URLSearchParams) => URLSearchParams;
  children: ComponentChildren;
}

/** Gives the citations inside it the inputs to take along. When those change, only the citations draw again. */
export function CarryInputs({ onward = (query) => query, children }: Props) {
  const query = useAfterHydration($settled, null);
  const carried = query ? carriedQuery(onward(query)) : '';
  return <LinkQuery.Provider value={() => carried}>{children}</LinkQuery.Provider>;
}
