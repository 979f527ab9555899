import { offerOfflineUse } from '@/offline/register.ts';
import { enableCopyLinks } from './copy.ts';
import { enableSearchDialog } from './search-dialog.ts';
import { enableSharing } from './share.ts';
import { enableTerms } from './terms.ts';
import { enableThemeSwitch } from './theme.ts';

enableThemeSwitch();
enableSearchDialog();
enableCopyLinks();
enableSharing();
enableTerms();
offerOfflineUse();
