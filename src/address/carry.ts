// A calculator's inputs follow the reader from page to page, in the `href` of each link.
import { chapterHref, href, sceneHref, withQuery } from '@/lib/links.ts';
import { parseQuery } from '@/lib/parse-query.ts';

/** The window gets this event when a calculator has rewritten the address. */
export const ADDRESS_WRITTEN = 'addresswritten';

/** The link parameters of this page's game. On a page that has no game, they are the house rules. */
export const inputNames = () => document.documentElement.dataset.inputs?.split(' ') ?? [];

/** A query as a link's text. One that ended in "=" would be taken for a link that was cut off. */
export const queryText = (query: URLSearchParams) => String(query).replace(/=$/, '=&');

/** The query that a link to another page takes along, without other sites' parameters. */
export const carriedQuery = (query: URLSearchParams, without: string[] = []) =>
  queryText(
    new URLSearchParams(
      [...query].filter(([name]) => inputNames().includes(name) && !without.includes(name)),
    ),
  );

/** Inputs stay within their game. In the other, they would pass for a link's, and switch off the reader's house rules. */
export function takesInputs(path: string, linkedGame: string | undefined) {
  const { game } = document.documentElement.dataset;
  if (!game || game !== linkedGame) return false;
  const isIn = (list: string) => path.startsWith(list) && path !== list;
  return path.startsWith(chapterHref(game)) || isIn(href('rulings/')) || isIn(sceneHref());
}

/** The game of whatever a link stands in. A page that lists both games marks each one's part. */
export const gameAround = (link: Element) => link.closest<HTMLElement>('[data-game]')?.dataset.game;

/** An address within this page's game, with the page's inputs. */
export const withInputsCarried = (address: string, without: string[] = []) =>
  withQuery(address, carriedQuery(parseQuery(location.search, inputNames()), without));

/** The links that take inputs along. Calculators write their own citations, and some links have a query of their own. */
let links: HTMLAnchorElement[] | undefined;

export function carryInputs() {
  links ??= [
    ...document.querySelectorAll<HTMLAnchorElement>(
      'a[href^="/"]:not([href*="?"], .result a, .because a), a[data-row-inputs]',
    ),
  ];
  const query = parseQuery(location.search, inputNames());
  const search = carriedQuery(query);
  for (const link of links) {
    const { rowInputs } = link.dataset;
    const address = link.getAttribute('href');
    if (!address || (address.startsWith('#') && !rowInputs) || !takesInputs(link.pathname, gameAround(link)))
      continue;
    // A link to a row leaves behind the inputs that would pick another.
    const carried = withQuery(
      link.pathname + link.hash,
      rowInputs ? carriedQuery(query, rowInputs.split(' ')) : search,
    );
    if (carried !== address) link.setAttribute('href', carried);
  }
}
