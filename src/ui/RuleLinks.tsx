import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { RULINGS, TITLES } from 'virtual:titles';
import { gameOf, ruleHref, rulingHref, withQuery } from '@/lib/links.ts';
import type { RuleId, RulingId } from '@/rules/ids.ts';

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
