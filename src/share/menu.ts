import { byId, on, placeNear } from '@/browser/dom.ts';
import { toast } from '@/browser/toast.ts';
import { copyLink } from './copy.ts';
import type { Amendment } from './texts.ts';

/** `amend` adds the house rules that are on show, if there are any, to what is shared. */
export function enableSharing(amend: (address: string, shared: Element) => Promise<Amendment | undefined>) {
  const menu = byId('share-menu');
  let opener: HTMLElement | undefined;
  let amendment: Promise<Amendment | undefined> | undefined;
  const address = () => opener?.dataset.share ?? '';
  const loadTexts = () =>
    import('./texts.ts').catch(() => toast('That could not be loaded. Check the connection.'));

  on('click', '[data-share]', (button) => {
    // The click goes on to toggle the menu, which must not close it for a different button.
    if (opener && button !== opener) menu.togglePopover(false);
    opener = button;
    byId('share-embed').hidden = !button.closest('.rule-heading');
    requestAnimationFrame(() => placeNear(menu, button));
    // Safari copies only straight after a tap, so all that it takes is fetched while the menu opens.
    amendment = amend(address(), button.closest('.rule, .ruling') ?? button);
    void import('./texts.ts').then(
      ({ loadQuotes }) => loadQuotes(),
      () => null,
    );
  });
  on('click', '#share-link', async () => copyLink((await amendment)?.link ?? address()));
  on('click', '#share-quote', async () => (await loadTexts())?.copyQuote(address(), await amendment));
  on('click', '#share-embed', async () => opener && (await loadTexts())?.copyEmbed(opener, await amendment));
}
