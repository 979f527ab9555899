import { ADDRESS_WRITTEN, carryInputs } from '@/address/carry.ts';
import { afterFrame } from '@/browser/after-frame.ts';
import { enablePreviews } from '@/browser/previews.ts';
import { enableSkipLink } from '@/browser/skip-link.ts';
import { followStored } from '@/browser/stored.ts';
import { returnToOpenTracker } from '@/browser/table-link.ts';
import { enableThemeSwitch } from '@/browser/theme.ts';
import { loadHouseRules } from '@/house-rules/load.ts';
import { offerOfflineUse } from '@/offline/client/register.ts';
import { enableSearchDialog } from '@/search/box/dialog.ts';
import { watchAnchors } from '@/search/repair/watch.ts';
import { enableCopyLinks } from '@/share/copy.ts';
import { enableMarkdownDownloads } from '@/share/markdown-links.ts';
import { enableSharing } from '@/share/menu.ts';

function followAddress() {
  carryInputs();
  void loadHouseRules();
}

function start() {
  enableThemeSwitch();
  enableSkipLink();

  followAddress();
  addEventListener('popstate', followAddress);
  // A chapter has hundreds of links to rewrite, and nobody can follow one before the next frame.
  addEventListener(ADDRESS_WRITTEN, () => afterFrame(followAddress));
  followStored(loadHouseRules);

  if (document.documentElement.classList.contains('embedded')) {
    void import('@/share/embed.ts').then(({ keepOneLink }) => keepOneLink());
  } else {
    watchAnchors();
    enableSearchDialog();
    enableCopyLinks();
    enableSharing(async (address, shared) => (await loadHouseRules())?.amendShared(address, shared));
    enableMarkdownDownloads(async (markdown) => (await loadHouseRules())?.amendChapter(markdown) ?? markdown);
    returnToOpenTracker();
    // Without pop-overs, terms stay plain links, and the menus get a stand-in.
    if ('showPopover' in HTMLElement.prototype)
      enablePreviews(async () => (await loadHouseRules())?.amendPreview);
    else void import('@oddbird/popover-polyfill');
    offerOfflineUse();
  }
}

// An island shares this script's file, and may load it before the page has all arrived.
if (document.readyState === 'loading') addEventListener('DOMContentLoaded', start);
else start();
