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
import { getBook, type Rule } from './book.ts';
import { getHistory } from './editions.ts';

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
  const renumbered = (await getHistory()).revisions.flatMap(({ changes }) =>
    changes.filter(({ isRenumbered }) => isRenumbered),
  );
  const numbersOf = ({ id, number }: Rule) => [
    number,
    ...renumbered.flatMap((change) => (change.id === id && change.before?.number) || []),
  ];
  return [
    ...(await getBook()).games.flatMap((game) => [
      listed(`${game.title}: the whole chapter`, chapterHref(game.id), game.id),
      ...game.rules.map((rule) => ({
        ...listed(`${game.title}: ${rule.title}`, ruleHref(rule.id), game.id),
        numbers: numbersOf(rule),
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
