import { copyLink } from './copy.ts';
import { byId, on, placeNear } from '@/browser/dom.ts';
import { toast } from '@/browser/toast.ts';

export function enableSharing() {
  const menu = byId('share-menu');
  let shared: HTMLElement | undefined;
  const loadTexts = () =>
    import('./texts.ts').catch(() => toast('That could not be loaded. Check the connection.'));

  on('click', '[data-share]', (button) => {
    // The click goes on to toggle the menu, which must not close it for a different button.
    if (shared && button !== shared) menu.togglePopover(false);
    shared = button;
    byId('share-embed').hidden = !button.closest('.rule-heading');
    requestAnimationFrame(() => placeNear(menu, button));
    // Safari copies only straight after a tap, so the quotes are fetched while the menu opens.
    void import('./texts.ts').then(
      ({ loadQuotes }) => loadQuotes(),
      () => null,
    );
  });
  on('click', '#share-link', () => copyLink(shared?.dataset.share ?? ''));
  on('click', '#share-quote', async () => (await loadTexts())?.copyQuote(shared?.dataset.share ?? ''));
  on('click', '#share-embed', async () => shared && (await loadTexts())?.copyEmbed(shared));
}
