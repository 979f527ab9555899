// The model: (campaign, action) → campaign. An action is JSON and names things by id, so it can be played again
// on a campaign that another tab has changed since.
import * as v from 'valibot';
import type { Citation } from '@/rules/outcome.ts';
import { withLog } from '../tracker/log.ts';
import type { Move } from '../tracker/move.ts';
import { withTyped, type Typed } from '../typing.ts';
import { head as headSchema, type Campaign } from './campaign.ts';
import { changeCast, type CastChange } from './cast-changes.ts';
import { withSeatsCast } from './casting.ts';
import { changeInWords, passTime, type TimeChange } from './game-time.ts';
import { nameOfStep, record, travel, type Direction } from './history.ts';
import { MOVES } from './kinds.ts';
import { SHARED_MOVES } from './shared-moves.ts';
import { tracker as trackerSchema, type KindId, type Tracker } from './tracker.ts';
import { withNewClocksHidden } from './visibility.ts';

export type MovesOf<Id extends KindId> = (typeof MOVES)[Id] & typeof SHARED_MOVES;

/** What a tap asks for. Actions in a row with the same `id` are one step of undo. */
export type Action = { id: string } & (
  | { type: 'move'; trackerId: string; move: string; details?: unknown }
  | { type: 'add'; tracker: Tracker; label: string }
  | { type: 'delete'; trackerId: string }
  | { type: 'cast'; change: CastChange }
  /** The GM has finished typing a name in this tracker. */
  | { type: 'named'; trackerId: string }
  | { type: 'time'; change: TimeChange }
  | { type: 'rename'; typed: Typed }
  | { type: 'open'; at: number }
  /** `stepId` is the step that the control named. */
  | { type: 'travel'; direction: Direction; stepId: string }
);

/** What the GM is told about an action. */
export interface Report {
  /** What was done, in a few words. */
  notice?: string;
  /** Why nothing was done: a rule, or some other cause. */
  refusal?: { trackerId: string; because: Citation };
  problem?: string;
}

type Performed = Report & { campaign: Campaign };

function move(campaign: Campaign, { id, trackerId, move, details }: Action & { type: 'move' }): Performed {
  const before = campaign.trackers.find((tracker) => tracker.id === trackerId);
  if (!before) return { campaign, problem: 'That tracker was deleted in another tab' };
  const moves = { ...SHARED_MOVES, ...MOVES[before.kind] } as Record<string, Move<Tracker, unknown>>;
  const moved = moves[move]?.(before, details, campaign);
  if (!moved) return { campaign };
  if ('refused' in moved) return { campaign, refusal: { trackerId, because: moved.refused } };

  const { label, because, is, cast } = moved;
  const isSecret = moved.tracker.lastSeen === before.lastSeen;
  const marks = is && (is === 'roll' ? { roll: { id, note: '', isSecret } } : { isEdit: true as const });
  const tracker =
    label && because
      ? withLog(withNewClocksHidden(before, moved.tracker), campaign.head.now, label, because, marks)
      : moved.tracker;
  const after = {
    ...campaign,
    head: cast ? { ...campaign.head, cast } : campaign.head,
    trackers: campaign.trackers.map((other) => (other === before ? tracker : other)),
  };
  if (!label) return { campaign: after };
  // A tab can close in the middle of a name, so play casts any that are left over.
  const settled = is === 'roll' ? withSeatsCast(after, trackerId) : after;
  return { campaign: record(campaign, settled, { id, label, trackerId }) };
}

function takeStep(campaign: Campaign, { direction, stepId }: Action & { type: 'travel' }): Performed {
  const step = campaign.history[direction].at(-1);
  if (step?.id !== stepId)
    return { campaign, problem: `Another tab has just changed this campaign, so nothing was ${direction}ne` };
  const moved = travel(campaign, direction);
  if (!moved) return { campaign, problem: 'That step is damaged, and cannot be taken' };
  const done = `${direction === 'undo' ? 'Undone' : 'Redone'}: ${nameOfStep(campaign, step).label}`;
  return {
    campaign: moved.campaign,
    notice: moved.keptHidden ? `${done}. The players see nothing new until you show it` : done,
  };
}

function apply(campaign: Campaign, action: Action): Performed {
  const { head, trackers } = campaign;
  const step = (label: string, trackerId: string | null, change: Partial<Campaign>) => ({
    campaign: record(campaign, { ...campaign, ...change }, { id: action.id, label, trackerId }),
  });

  switch (action.type) {
    case 'move':
      return move(campaign, action);
    case 'travel':
      return takeStep(campaign, action);
    case 'open':
      return { campaign: { ...campaign, head: { ...head, openedAt: action.at } } };
    case 'rename':
      return step('Renamed the campaign', null, {
        head: { ...head, name: withTyped(head.name, action.typed) },
      });
    case 'add': {
      const tracker = { ...action.tracker, id: action.id, order: (trackers.at(-1)?.order ?? 0) + 1 };
      const added = { ...campaign, trackers: [...trackers, tracker] };
      return step(action.label, tracker.id, withSeatsCast(added, tracker.id));
    }
    case 'named': {
      const cast = withSeatsCast(campaign, action.trackerId);
      return cast === campaign ? { campaign } : step('Edited a name', action.trackerId, cast);
    }
    case 'cast': {
      const changed = changeCast(campaign, action.change);
      if (!changed) return { campaign };
      return step(changed.label, null, {
        head: { ...head, cast: changed.cast },
        trackers: changed.trackers ?? trackers,
      });
    }
    case 'delete':
      return step('Deleted', action.trackerId, {
        trackers: trackers.filter(({ id }) => id !== action.trackerId),
      });
    case 'time':
      return step(
        changeInWords(action.change, head.houseRules),
        action.change.trackerId ?? null,
        passTime(campaign, action.change).campaign,
      );
  }
}

function canBeReadBack(before: Campaign, after: Campaign) {
  const unchanged = new Set(before.trackers);
  return (
    v.is(headSchema, after.head) &&
    after.trackers.every((tracker) => unchanged.has(tracker) || v.is(trackerSchema, tracker))
  );
}

/** A change that could not be read back after a reload is not made at all. */
export function perform(campaign: Campaign, action: Action): Performed {
  try {
    const performed = apply(campaign, action);
    return canBeReadBack(campaign, performed.campaign)
      ? performed
      : { campaign, problem: 'That change could not have been saved, so it was not made' };
  } catch (error) {
    // One bad action in a journal must not hold up all that come after it.
    console.error(error);
    return { campaign, problem: 'That change could not be made' };
  }
}
