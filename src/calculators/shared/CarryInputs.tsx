import type { ComponentChildren } from 'preact';
import { carriedQuery } from '@/address/carry.ts';
import { $inputs } from '@/house-rules/in-force.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';

/** Gives the citations inside it these inputs to take along. */
export const CarryInputs = ({ query, children }: { query: URLSearchParams; children: ComponentChildren }) => {
  const carried = useAfterHydration($inputs, null) ? carriedQuery(query) : '';
  return <LinkQuery.Provider value={() => carried}>{children}</LinkQuery.Provider>;
};
