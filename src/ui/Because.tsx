import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { RULINGS, TITLES } from 'virtual:titles';
import { gameOf, ruleHref, rulingHref, withQuery } from '@/lib/links.ts';
import type { RuleId, RulingId } from '@/rules/ids.ts';
import type { Citation } from '@/rules/outcome.ts';

/** Gives the query that a link to a game's rule takes along: a calculator's inputs, or a campaign's house rules. */
export const LinkQuery = createContext<(game: string) => string>(() => '');

export const RuleLink = ({ id }: { id: RuleId }) => (
  <a class="citation" href={withQuery(ruleHref(id), useContext(LinkQuery)(gameOf(id)))} data-preview={id}>
    {TITLES[id]}
  </a>
);

export const RulingLink = ({ id, isOwn }: { id: RulingId; isOwn?: boolean }) => (
  <a
    class="citation ruling-link"
    href={withQuery(rulingHref(id), useContext(LinkQuery)(RULINGS[id].game))}
    data-preview={id}
  >
    {isOwn ? 'House rule' : 'Ruling'}: {RULINGS[id].title}
  </a>
);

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
