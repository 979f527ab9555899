// Links that leave a page's game, or start on a page that has none, spell out the house rules that are on show.
import { gameAround, takesInputs, withInputsCarried } from '@/address/carry.ts';
import { $query } from '@/address/query.ts';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { chapterHref, cheatSheetHref, howToPlayHref, href, sceneHref, withQuery } from '@/lib/links.ts';
import { pageGame, queryFollowing, rulesOnShow } from './in-force.ts';
import { $ownRules } from './own.ts';
import { areSameRules, GAMES } from './table-rules.ts';

const SHARED_PAGES = [cheatSheetHref(), howToPlayHref(), href('rulings/'), sceneHref()];

/** The query for a page of `game`, or of both. The party goes along to the ready scenes, whose list serves both games. */
function queryFor(path: string, game?: string) {
  const party = path.startsWith(sceneHref())
    ? [...$query.get()].filter(([name]) => PARTY_NAMES.includes(name))
    : [];
  const [rules, own] = [rulesOnShow(), $ownRules.get()];
  // A link with no input follows the reader's own rules anyway.
  const needsRules = !areSameRules(rules, own) || (party.length > 0 && game);
  return String(
    new URLSearchParams([
      ...party,
      ...new URLSearchParams(needsRules ? queryFollowing(rules, own, game) : ''),
    ]),
  );
}

const gameOfPage = (path: string, linkedGame?: string) =>
  GAMES.find((game) => path.startsWith(chapterHref(game))) ??
  (SHARED_PAGES.some((page) => path.startsWith(page)) ? linkedGame : undefined);

/** An address that opens on the answers that this page shows. A link to a row leaves behind the `rowInputs` that would pick another. */
export function addressOnShow(address: string, game?: string, rowInputs: string[] = []) {
  const path = address.replace(/#.*/, '');
  if (takesInputs(path, game)) return withInputsCarried(address, rowInputs);
  if (SHARED_PAGES.includes(path)) return withQuery(address, queryFor(path));
  const linked = gameOfPage(path, game);
  return linked && !pageGame() ? withQuery(address, queryFor(path, linked)) : address;
}

/** `carryInputs` has the links that stay within the page's game. */
let links: HTMLAnchorElement[] | undefined;

let carried: string | undefined;

export function carryRules() {
  // Most changes of input leave these links as they were.
  const all = queryFor(sceneHref()) + queryFollowing(rulesOnShow(), $ownRules.get());
  if (all === carried) return;
  carried = all;
  links ??= [...document.querySelectorAll<HTMLAnchorElement>('a[href^="/"]:not([href*="?"], .hit)')].filter(
    (link) => !takesInputs(link.pathname, gameAround(link)),
  );
  for (const link of links)
    link.setAttribute('href', addressOnShow(link.pathname + link.hash, gameAround(link)));
}
