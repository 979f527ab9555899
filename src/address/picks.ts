import { chapterHref, href } from '@/lib/links.ts';
import { parseQuery } from '@/lib/parse-query.ts';
import { on } from '@/browser/dom.ts';

const inputNames = () => document.documentElement.dataset.inputs?.split(' ') ?? [];

/** A link's parameters, read as those of this page's game. */
export const readPicks = (search = location.search) => parseQuery(search, inputNames());

export const hasPicks = () => inputNames().some((name) => readPicks().has(name));

/** The calculators' inputs follow a reader along every link within a game, and to its rulings. */
export function carryPicks() {
  const { game } = document.documentElement.dataset;
  if (!game) return;
  const folders = [chapterHref(game), href('rulings/')];

  function carry(link: HTMLAnchorElement) {
    if (link.search || !folders.some((folder) => link.href.startsWith(location.origin + folder))) return;
    const search = link.closest<HTMLElement>('[data-picks]')?.dataset.picks;
    const picks = [...readPicks(search)].filter(([name]) => inputNames().includes(name));
    if (!picks.length) return;
    // Only for as long as it takes to follow it: a link that is copied later stays clean.
    const clean = link.getAttribute('href') ?? '';
    link.search = String(new URLSearchParams(picks));
    setTimeout(() => link.setAttribute('href', clean));
  }

  for (const type of ['click', 'auxclick'] as const)
    on(
      type,
      'a[href]:not([href^="#"])',
      (link, { button }) => button < 2 && carry(link as HTMLAnchorElement),
    );
}
