import {
  chapterHref,
  howToPlayHref,
  howToRunHref,
  href,
  ruleHref,
  rulingHref,
  sceneHref,
} from '@/lib/links.ts';
import type { SitePage } from '@/lib/site-page.ts';
import { getBook } from './book.ts';
import { formerNumbersOf } from './editions.ts';
import { otherPagesOf, SITE_PAGES } from './pages.ts';

/** Pages that search has no need to find. */
const SIGNPOSTS = {
  'How to play': howToPlayHref(),
  'How to run': howToRunHref(),
  'A shared scene': sceneHref('shared'),
  Search: href('search/'),
  'The players’ view': href('table/players/'),
};

const listed = (name: string, url: string, game?: string): SitePage => ({
  path: url.slice(href().length),
  name,
  game,
});

/** The whole of `/pages.json`. */
export async function listPages(): Promise<SitePage[]> {
  const { games } = await getBook();
  const numbers = new Map<string, string[]>();
  for (const { id, number } of games.flatMap(({ rules }) => rules))
    numbers.set(id, [number, ...(await formerNumbersOf(id))]);
  return [
    ...games.flatMap((game) => [
      listed(`${game.title}: the whole chapter`, chapterHref(game.id), game.id),
      ...game.rules.map((rule) => ({
        ...listed(`${game.title}: ${rule.title}`, ruleHref(rule.id), game.id),
        numbers: numbers.get(rule.id),
      })),
      ...game.rulings.map(({ id, title }) =>
        listed(`${game.title} ruling: ${title}`, rulingHref(id), game.id),
      ),
      ...otherPagesOf(game).map(({ title, url }) => listed(title, url, game.id)),
    ]),
    ...SITE_PAGES.map(({ title, url }) => listed(title, url)),
    ...Object.entries(SIGNPOSTS).map(([name, url]) => listed(name, url)),
  ];
}
