// A calculator's inputs follow the reader from page to page, in the `href` of each link.
import { chapterHref, href, withQuery } from '@/lib/links.ts';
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

function takesInputs(path: string) {
  const { game } = document.documentElement.dataset;
  if (!game) return /\/(how-to-play|cheat-sheet|rulings)\//.test(path);
  return (
    [chapterHref(game), href('rulings/')].some((folder) => path.startsWith(folder)) &&
    path !== href('rulings/')
  );
}

/** An address within the site, with this page's inputs if they apply there. */
export const withInputsCarried = (address: string) =>
  takesInputs(address.replace(/#.*/, ''))
    ? withQuery(address, carriedQuery(parseQuery(location.search, inputNames())))
    : address;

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
    if (!address || (address.startsWith('#') && !rowInputs) || !takesInputs(link.pathname)) continue;
    // A link to a row leaves behind the inputs that would pick another.
    const carried = withQuery(
      link.pathname + link.hash,
      rowInputs ? carriedQuery(query, rowInputs.split(' ')) : search,
    );
    if (carried !== address) link.setAttribute('href', carried);
  }
}
