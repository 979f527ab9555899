import type { Trouble } from '../storage/database.ts';
import type { Failure } from '../storage/saves.ts';

export const TROUBLES: Record<Trouble, string> = {
  blocked: 'This browser blocks storage for this site.',
  full: 'This browser’s storage for this site is full. Deleting an old campaign makes room.',
  stalled: 'This browser’s storage is not answering. Closing other tabs of the table may help.',
  newer: 'A newer version of Parley has taken over the saves. Reload to update.',
  unloaded:
    'The code that opens older saves could not be loaded. Check the connection, then reload the page.',
  failed: 'This browser’s storage gave an error.',
};

export const failureInWords = (failure: Failure) =>
  'trouble' in failure ? TROUBLES[failure.trouble] : `${failure.problem}.`;
