// A link with `data-preview` shows its rule, ruling or term in place.
import { href } from '@/lib/links.ts';
import type { Preview } from '@/lib/preview.ts';
import { byId, isPlainClick, on, placeNear } from './dom.ts';
import { fetchOnce } from './fetch-once.ts';

const LINKS = 'a[data-preview]';

/** A pointer that is only passing over opens nothing, and one may cross from the link to its preview. */
const HOVER_MS = 250;

const loadPreviews = fetchOnce<Record<string, Preview>>(href('previews.json'));

/** `loadAmender` gives what adds the table's house rules to a preview's text, if it has any. */
export function enablePreviews(loadAmender: () => Promise<((text: Element) => void) | undefined>) {
  const popover = byId('preview');
  const text = byId('preview-text');
  const [source, title, onward] = [
    byId('preview-source'),
    byId('preview-title'),
    byId<HTMLAnchorElement>('preview-link'),
  ];
  let wanted: HTMLElement | null = null;
  let hovered: HTMLElement | null = null;
  let timer: number | undefined;
  /** A press focuses a link too, and its click does not reliably say whether a finger made it. */
  let press: { link: HTMLElement; pointerType: string } | null = null;

  const markOverflow = () =>
    text.classList.toggle('has-more', text.scrollTop + text.clientHeight < text.scrollHeight - 4);
  text.onscroll = markOverflow;

  /** False if there is nothing to show. */
  async function show(link: HTMLElement) {
    clearTimeout(timer);
    wanted = link;
    const [previews, amend] = await Promise.all([loadPreviews(), loadAmender()]);
    const preview = previews?.[link.dataset.preview ?? ''];
    if (!preview) return false;
    if (wanted !== link || !link.isConnected) return true;

    source.textContent = preview.source;
    title.textContent = preview.title;
    text.innerHTML = preview.html;
    amend?.(text);
    onward.textContent = preview.onward;
    onward.setAttribute('href', link.getAttribute('href') ?? '');
    popover.dataset.game = preview.game;

    document.querySelector(`[aria-describedby=${text.id}]`)?.removeAttribute('aria-describedby');
    link.setAttribute('aria-describedby', text.id);

    // Outside an open dialog, it could not be tapped.
    (link.closest('dialog') ?? document.body).append(popover);
    popover.showPopover();
    text.scrollTop = 0;
    markOverflow();
    placeNear(popover, link);
    return true;
  }

  function hide() {
    wanted = null;
    if (popover.matches(':popover-open')) popover.hidePopover();
  }

  function soon(action: () => unknown) {
    clearTimeout(timer);
    timer = window.setTimeout(action, HOVER_MS);
  }

  // Not "pointerover", which also comes when a link appears under a resting pointer.
  on('pointermove', LINKS, (link, { pointerType }) => {
    if (pointerType !== 'mouse' || link === hovered) return;
    hovered = link;
    void loadPreviews();
    soon(() => show(link));
  });
  on('pointerout', `${LINKS}, #preview`, (_, { pointerType }) => {
    hovered = null;
    if (pointerType === 'mouse') soon(hide);
  });
  on('pointerover', '#preview', () => clearTimeout(timer));
  on('focusin', LINKS, (link) => link !== press?.link && show(link));
  on('focusin', '#preview', () => clearTimeout(timer));
  on('focusout', `${LINKS}, #preview`, (_, { relatedTarget }) => relatedTarget && soon(hide));

  on('pointerdown', LINKS, (link, { pointerType }) => (press = { link, pointerType }));
  addEventListener('popstate', hide);
  document.addEventListener('keydown', () => (press = null));
  on('click', `${LINKS}, #preview-link`, async (link, event) => {
    clearTimeout(timer);
    // A term only explains itself, a GM stays at the table, and a finger cannot hover over a citation.
    // Enter has no click count, and follows any link.
    const opens = link.matches(
      press?.pointerType === 'mouse' ? '.term, .table .citation' : '.term, .citation',
    );
    if (!opens || !event.detail || !isPlainClick(event)) return hide();
    event.preventDefault();
    // A click made by script has no count either, so this one is followed.
    if (!(await show(link))) link.click();
  });
}
