import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { afterFrame } from '@/browser/after-frame.ts';
import { carriedQuery } from '@/address/carry.ts';
import { $inputs } from '@/house-rules/in-force.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';

interface Props {
  /** The picks to take along, where those are not simply the page's. */
  onward?: (query: URLSearchParams) => URLSearchParams;
  children: ComponentChildren;
}

/** Gives the citations inside it the inputs to take along. When those change, only the citations draw again, after the frame that shows the tap's result. */
export function CarryInputs({ onward = (query) => query, children }: Props) {
  const [query, setQuery] = useState<URLSearchParams>();
  useLayoutEffect(() => $inputs.subscribe(() => afterFrame(() => setQuery($inputs.get()))), []);
  const carried = query ? carriedQuery(onward(query)) : '';
  return <LinkQuery.Provider value={() => carried}>{children}</LinkQuery.Provider>;
}
