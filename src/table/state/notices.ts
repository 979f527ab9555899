import { atom } from 'nanostores';
import type { Report } from '../model/actions.ts';

/** What the last tap did, for the bar at the foot of the page. */
export const $notice = atom('');

/** The rule that refused the last tap, if one did. */
export const $refusal = atom<Report['refusal']>(undefined);

export function tell({ notice, problem, refusal }: Report) {
  $notice.set(problem ?? notice ?? '');
  $refusal.set(refusal);
}
