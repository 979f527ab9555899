import { on } from './dom.ts';
import { recall } from './session.ts';

/** A tab goes back to the tracker that it had open. Any other opens the list. */
export function returnToOpenTracker() {
  on('click', '#table-link', (link) => ((link as HTMLAnchorElement).search = recall('place') ?? ''));
}
