import type { ComponentChildren } from 'preact';
import { carriedQuery } from '@/address/carry.ts';
import { $inputs } from '@/house-rules/in-force.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';

interface Props {
  /** The picks to take along, where those are not simply the page's. */
  onward?: (query: URLSearchParams) => URLSearchParams;
  children: ComponentChildren;
}

/** Gives the citations inside it the inputs to take along. When those change, only the citations draw again. */
export function CarryInputs({ onward = (query) => query, children }: Props) {
  const query = useAfterHydration($inputs, null);
  const carried = query ? carriedQuery(onward(query)) : '';
  return <LinkQuery.Provider value={() => carried}>{children}</LinkQuery.Provider>;
}
