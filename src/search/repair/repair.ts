// Takes a reader where a damaged link was going, or asks. It loads only for such a link.
import { byId } from '@/browser/dom.ts';
import { fetchOnce } from '@/browser/fetch-once.ts';
import { href } from '@/lib/links.ts';
import type { SitePage } from '@/lib/site-page.ts';
import { untangle } from './address.ts';
import { wordsOf } from './match.ts';
import { nearestAnchors, nearestPages } from './targets.ts';

const loadPages = fetchOnce<SitePage[]>(href('pages.json'));

const LINKABLE =
  '#how-to-play, .part, .rule, .rule-table tr, .answer, .planning, .walkthrough, .ruling, .entry';

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function ask(problem: string, suggestions: { to: string; name: string }[]) {
  const items = suggestions.map(({ to, name }) => make('li', {}, make('a', { href: to }, name)));
  const notice = make('section', { id: 'nearest', tabIndex: -1 }, make('p', { className: 'hint' }, problem));
  if (items.length)
    notice.append(make('h2', {}, 'Did you mean…'), make('ul', { ariaLabel: 'Did you mean…' }, ...items));
  return notice;
}

const slugOf = (page: SitePage) => page.path.split('/')[1] ?? '';

const withinSite = (path: string) =>
  path.toLowerCase().startsWith(href().toLowerCase()) ? path.slice(href().length) : path;

/** For the 404 page. The page that it leads to repairs the anchor. */
export async function repairPath() {
  const { path, search, hash } = untangle(location);
  const { certain, likely } = nearestPages(withinSite(path), (await loadPages()) ?? []);
  function addressOf(page: SitePage) {
    // What follows a rule's own address may be one of its rows.
    const rest = withinSite(path).startsWith(page.path)
      ? wordsOf(withinSite(path).slice(page.path.length))
      : '';
    return href(page.path) + search + (hash || (page.game && rest ? `#${slugOf(page)}--${rest}` : ''));
  }
  // A host that has lost the right page would otherwise send the reader round for ever.
  if (certain && href(certain.path) !== location.pathname) return location.replace(addressOf(certain));
  if (!likely.length) return;
  const suggestions = likely.map((page) => ({ to: addressOf(page), name: page.name }));
  byId('all-rules').before(ask('Some pages have an address like this one.', suggestions));
}

function nameOf(element: HTMLElement): string {
  const rule = element.closest('.rule');
  const title = (rule ?? element).querySelector('h1, h2, h3, dt')?.textContent ?? element.textContent;
  const row = element.matches('tr') ? element.querySelector('th')?.textContent : element.id.split('--')[1];
  return rule && row ? `${title}: ${row}` : title;
}

/** For an anchor that names nothing on this page. */
export async function repairAnchor() {
  const { search, hash } = untangle(location);
  const anchor = hash.slice(1);
  const targets = [...byId('main').querySelectorAll(`:is(${LINKABLE})[id]`)];
  const ids = targets.map(({ id }) => id);
  const numbered = targets.find(
    (target) => target.matches('.rule') && target.querySelector('.number')?.textContent === anchor,
  );
  // If the number was once another rule's, an old link may have meant either.
  const holders = numbered
    ? nearestPages(`${document.documentElement.dataset.game}/${anchor}`, (await loadPages()) ?? []).likely
    : [];
  if (holders.length > 1)
    return showNotice(
      ask(
        'That number has belonged to more than one rule.',
        holders.map(({ path, name }) => ({ to: href(path) + search, name })),
      ),
    );

  const { certain = numbered?.id, likely } = nearestAnchors(anchor, ids);
  if (certain || !anchor)
    return location.replace(location.pathname + search + (certain ? `#${certain}` : ''));

  const here = likely.map((id) => ({ to: `${search}#${id}`, name: nameOf(byId(id)) }));
  const [rule = '', row] = anchor.split('--');
  const pages = nearestPages(rule, (await loadPages()) ?? []);
  const isElsewhere = (page?: SitePage): page is SitePage => !!page && !ids.includes(slugOf(page));
  const elsewhere = (here.length ? [pages.certain] : pages.likely).filter(isElsewhere).map((page) => ({
    to: href(page.path) + search + (row ? `#${slugOf(page)}--${row}` : ''),
    name: page.name,
  }));
  showNotice(
    ask('This link points to a place that is not on this page. It may be mistyped or cut off.', [
      ...here,
      ...elsewhere,
    ]),
  );
}

function showNotice(notice: HTMLElement) {
  document.getElementById('nearest')?.remove();
  byId('main').prepend(notice);
  notice.focus();
  addEventListener('hashchange', () => notice.remove(), { once: true });
}
