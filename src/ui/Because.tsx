import type { Citation } from '@/rules/outcome.ts';
import { RuleLink, RulingLink } from './RuleLinks.tsx';
import './because.css';

/** Why a result is what it is: each sentence with its rule, and any ruling it leans on. */
export function Because({ citations }: { citations: Citation[] }) {
  if (!citations.length) return null;
  return (
    <ul class="because">
      {citations.map(({ says, rule, rulings, houseRules }) => (
        <li>
          {says} <RuleLink id={rule} />
          {rulings.map((id) => (
            <>
              {' '}
              <RulingLink id={id} isOwn={houseRules?.includes(id)} />
            </>
          ))}
        </li>
      ))}
    </ul>
  );
}
