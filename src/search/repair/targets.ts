import type { SitePage } from '@/lib/site-page.ts';
import { costOf, nearest, SURE, wordsOf, type Matches } from './match.ts';

const WRONG_FOLDER = 1.2;

/** The rules that have a number, and then those that once had it. Each one's name says which. */
const pagesNumbered = (number: string, pages: SitePage[]) => [
  ...pages.flatMap((page) =>
    page.numbers?.[0] === number ? { ...page, name: `${page.name} (${number})` } : [],
  ),
  ...pages.flatMap((page) =>
    (page.numbers?.indexOf(number) ?? 0) > 0
      ? { ...page, name: `${page.name} (once ${number}, now ${page.numbers?.[0]})` }
      : [],
  ),
];

/** The pages that a path, without the site's base, may have meant. */
export function nearestPages(path: string, pages: SitePage[]): Matches<SitePage> {
  const asked = path
    .replace(/(\/index)?\.html?\b/gi, '')
    .split('/')
    .filter(wordsOf)
    .slice(-4);
  const games = [...new Set(pages.flatMap(({ game }) => game ?? []))];
  const askedGame = nearest(games, (game) => costOf(asked[0] ?? '', game)).certain;

  // A number may have passed from one rule to another, so its rules are only offered.
  const [, part, place] = /^\D*(\d+)[.,-](\d+)\D*$/.exec(asked.at(-1) ?? '') ?? [];
  const numbered = pagesNumbered(`${part}.${place}`, pages).filter(
    ({ game }) => game === (askedGame ?? game),
  );
  if (numbered.length) return { likely: numbered };

  function cost({ path: own, game }: SitePage) {
    const [name = '', folder] = own.split('/').filter(Boolean).reverse();
    const costs = asked.map((part, index) => {
      const before = asked[index - 1];
      const folderCost = folder && before ? costOf(before, folder) : folder || before ? Infinity : 0;
      // What follows a rule may be junk, but what follows a chapter named something in it.
      const leftOver = index === asked.length - 1 ? 0 : index ? 1 : SURE + 3;
      return costOf(part, name) + (folderCost <= SURE ? folderCost / 10 : WRONG_FOLDER) + leftOver;
    });
    // The games share no rule, so a reader who named one is never taken to the other unasked.
    return Math.min(...costs) + (askedGame && game && game !== askedGame ? SURE + 1 : 0);
  }
  return nearest(pages, cost);
}

/** An anchor's rule and, after two hyphens or the dash that a phone makes of them, its row. */
const partsOf = (anchor: string) => anchor.split(/--|[–—]/).filter(wordsOf);

/** The ids on a page that an anchor may have meant. */
export function nearestAnchors(anchor: string, ids: string[]): Matches<string> {
  const [rule = '', row] = partsOf(anchor);
  function cost(id: string) {
    const [ownRule = '', ownRow] = partsOf(id);
    if (row && ownRow) {
      // Any row of the right rule is worth offering, and one slip is forgiven however short the row's name.
      if (costOf(anchor, id) <= 1) return costOf(anchor, id);
      return costOf(rule, ownRule) + Math.min(costOf(row, ownRow), SURE + 3);
    }
    if (row) {
      // Two hyphens may be all that is left of a short word, as in "weighing--demand".
      const isWordLost = wordsOf(id).endsWith(`-${wordsOf(row)}`);
      // Otherwise the rule alone would show another row's answer, so it is only offered.
      return isWordLost ? costOf(anchor, id) : costOf(rule, id) + SURE + 1;
    }
    // Every row starts with its rule's id, so it counts only if it fits better than the rule does.
    return ownRow && costOf(anchor, ownRule) <= costOf(anchor, id) ? Infinity : costOf(anchor, id);
  }
  return nearest(ids, cost);
}
