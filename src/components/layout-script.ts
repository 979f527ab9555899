import { enableCopyLinks } from '@/share/copy.ts';
import { enableMarkdownDownloads } from '@/share/markdown-links.ts';
import { offerOfflineUse } from '@/offline/client/register.ts';
import { carryPicks } from '@/address/picks.ts';
import { enablePreviews } from '@/browser/previews.ts';
import { enableSharing } from '@/share/menu.ts';
import { returnToOpenTracker } from '@/browser/table-link.ts';
import { enableThemeSwitch } from '@/browser/theme.ts';
import { enableSearchDialog } from '@/search/box/dialog.ts';
import { watchAnchors } from '@/search/repair/watch.ts';
import { followHouseRules } from '@/house-rules/load.ts';

enableThemeSwitch();
carryPicks();
followHouseRules();

if (document.documentElement.classList.contains('embedded')) {
  void import('@/share/embed.ts').then(({ keepOneLink }) => keepOneLink());
} else {
  watchAnchors();
  enableSearchDialog();
  enableCopyLinks();
  enableSharing();
  enableMarkdownDownloads();
  returnToOpenTracker();
  // Without pop-overs, terms stay plain links, and the menus get a stand-in.
  if ('showPopover' in HTMLElement.prototype) enablePreviews();
  else void import('@oddbird/popover-polyfill');
  offerOfflineUse();
}
