// Plays an action that a tab of format 3 left in its outbox.
import { perform, type Action } from '../../model/actions.ts';
import type { Campaign } from '../../model/campaign.ts';
import { hideablesOf, visibilityOf } from '../../model/visibility.ts';

/** Formats 2 and 3 hid one clock or one seat at a time. Now that is done to its owner, and never shows more than it did. */
function withoutReveal({ trackers }: Campaign, action: Action): Action {
  if (action.type !== 'move' || action.move !== 'reveal') return action;
  const { id, visible } = action.details as { id: string; visible: boolean };
  const tracker = trackers.find((each) => each.id === action.trackerId);
  const owner =
    tracker && hideablesOf(tracker).find(({ seats, clocks }) => [...seats, ...clocks].includes(id));
  if (!owner) return action;
  const isSeat = owner.seats.includes(id);
  const to = isSeat
    ? visible
      ? 'numbers-hidden'
      : 'secret'
    : visibilityOf(tracker, owner) === 'secret'
      ? 'secret'
      : visible
        ? 'shown'
        : 'numbers-hidden';
  return { ...action, move: 'setVisibility', details: { id: owner.id, to } };
}

export const performFormat3 = (campaign: Campaign, action: Action, at: number) =>
  perform(campaign, withoutReveal(campaign, action), at).campaign;
