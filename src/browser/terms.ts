import { byId, isPlainClick, on, placeNear } from './dom.ts';

/** Long enough for a pointer to cross from the term to its pop-over. */
const LINGER_MS = 250;

export function enableTerms() {
  const popover = byId('term');
  const link = byId<HTMLAnchorElement>('term-name');
  let timer: number | undefined;

  function show(term: HTMLElement) {
    clearTimeout(timer);
    link.textContent = term.dataset.term ?? '';
    link.href = (term as HTMLAnchorElement).href;
    byId('term-definition').textContent = term.dataset.definition ?? '';
    document.querySelector('.term[aria-describedby]')?.removeAttribute('aria-describedby');
    term.setAttribute('aria-describedby', 'term-definition');
    popover.togglePopover(true);
    placeNear(popover, term);
  }

  function hideSoon() {
    clearTimeout(timer);
    timer = window.setTimeout(() => popover.togglePopover(false), LINGER_MS);
  }

  on('pointerover', '.term', (term, event) => event.pointerType === 'mouse' && show(term));
  on('pointerover', '#term', () => clearTimeout(timer));
  on('pointerout', '.term, #term', (_, event) => event.pointerType === 'mouse' && hideSoon());
  on('focusin', '.term', show);
  on('focusin', '#term', () => clearTimeout(timer));
  on('focusout', '.term', hideSoon);
  on('click', '.term', (term, event) => {
    // Enter has no click count, and follows the link. A tap keeps the reader's place.
    if (!event.detail || !isPlainClick(event)) return;
    event.preventDefault();
    show(term);
  });
}
