import { atom } from 'nanostores';
import { $place } from './place.ts';

/** What the dock holds: whatever play calls for, the field for a line to tell, or the kind's own tool, such as an offer. */
export const $dock = atom<'play' | 'say' | 'tool'>('play');

export const closeTool = () => $dock.set('play');

$place.listen(({ tracker }, before) => tracker !== before?.tracker && closeTool());
