// The model: (campaign, action) → campaign. An action is JSON and names things by id, so it can be played again
// on a campaign that another tab has changed since.
import type { Citation } from '@/rules/outcome.ts';
import { limitPassedBy } from '@/scene/limits.ts';
import type { Person } from '../cast/model/people.ts';
import { callIn, withLog, withNames } from '../tracker/log.ts';
import type { Changed, Move } from '../tracker/move.ts';
import { withOnlySeats } from '../tracker/seats.ts';
import { inOrder, type Campaign } from './campaign.ts';
import { changeCast, type CastChange } from './cast-changes.ts';
import { endingOf } from './endings.ts';
import { changeInWords, passTime, type TimeChange } from './game-time.ts';
import { nameOfStep, record, travel, type Direction } from './history.ts';
import { entryInWords, kindOf, KINDS, namerFor, type KindId, type Tracker } from './kinds.ts';
import { lastStamp, stamped } from './lineage.ts';
import { SHARED_MOVES } from './shared-moves.ts';
import { withArrivals } from './shared-tracker.ts';
import { hidingAsMuch } from './visibility.ts';
import { isSound } from './patches.ts';

export type MovesOf<Id extends KindId> = (typeof KINDS)[Id]['moves'] & typeof SHARED_MOVES;

/** What a tap asks for. */
export type Request =
  | { type: 'move'; trackerId: string; move: string; details?: unknown }
  /**
   * Adds a tracker, and `people` join the cast. It takes the place of the tracker that `replaces` names, if any. With
   * `updatesPeople`, `people` overwrite those of the cast who have the same ids.
   */
  | {
      type: 'add';
      tracker: Tracker;
      label: string;
      people?: Person[];
      replaces?: string;
      updatesPeople?: boolean;
    }
  | { type: 'delete'; trackerId: string }
  | { type: 'cast'; change: CastChange }
  | { type: 'time'; change: TimeChange }
  | { type: 'rename'; name: string }
  /**
   * Puts another copy of the campaign in this one's place. `replace` does so as a step that Undo takes back, and
   * `adopt` takes the other copy's undo history too. `over` is this campaign's last stamp when the GM agreed, so that
   * the action is refused if the campaign has changed since.
   */
  | { type: 'replace' | 'adopt'; campaign: Campaign; over: string }
  /** Undo or Redo. `stepId` is the step that the button showed, so that no other step is taken by mistake. */
  | { type: 'travel'; direction: Direction; stepId: string };

/** Actions in a row with the same `id` are one step of undo. */
export type Action = Request & { id: string };

/** What the GM is told about an action. */
export interface Report {
  /** What was done, in a few words. */
  notice?: string;
  /** Why nothing was done: a rule, or some other cause. */
  refusal?: { trackerId: string; because: Citation };
  problem?: string;
}

type Performed = Report & { campaign: Campaign };

/** The events that can still happen once the GM has ended a scene. */
const AFTER_THE_END = ['told', 'edit', 'end'];

/** The table's own reason to refuse a change that the rules allow, or undefined if it has none. */
function objectionTo(before: Tracker, moved: Changed<Tracker>) {
  if ('event' in moved && callIn(before) && !AFTER_THE_END.includes(moved.event.type))
    return 'This scene has ended';
  const { scene } = moved.tracker;
  const limit = scene !== before.scene && limitPassedBy(scene);
  // A scene from an earlier release may be past a limit already, and must be free to shrink.
  return limit && JSON.stringify(scene).length > JSON.stringify(before.scene).length ? limit.says : undefined;
}

/** Marks the last entry if it is the one that ended the scene. */
function withEndMarked(before: Tracker, after: Tracker, setting: Campaign): Tracker {
  if (endingOf(before, setting) || !endingOf(after, setting)) return after;
  return { ...after, log: [...after.log.slice(0, -1), { ...after.log.at(-1), ends: true }] } as Tracker;
}

function performMove(
  campaign: Campaign,
  { id, trackerId, move, details }: Action & { type: 'move' },
  playedAt: number,
): Performed {
  const before = campaign.trackers.find((tracker) => tracker.id === trackerId);
  if (!before) return { campaign, problem: 'That scene was deleted in another tab' };
  const moves = { ...SHARED_MOVES, ...KINDS[before.kind].moves } as Record<string, Move<Tracker, unknown>>;
  const moved = moves[move]?.(before, details, campaign);
  if (!moved) return { campaign };
  const { now, cast } = campaign.head;
  if ('refused' in moved) {
    const says = withNames(moved.refused.says, namerFor(before, cast));
    return { campaign, refusal: { trackerId, because: { ...moved.refused, says } } };
  }

  const seated = withOnlySeats(moved.tracker, kindOf(before).seats(moved.tracker));
  const problem = objectionTo(before, { ...moved, tracker: seated });
  if (problem) return { campaign, problem };

  // `hidden` is taken from after the move, so that a move which reveals something is not reversed here.
  let tracker = hidingAsMuch({ ...before, hidden: seated.hidden }, seated);
  let label = 'label' in moved ? moved.label : undefined;
  if ('event' in moved) {
    const { event, because, people } = moved;
    // The entry names whoever had a seat as the move began, even if the move took them out of it.
    const { log } = withLog(moved.tracker, now, event, because, { id, people, playedAt });
    tracker = withEndMarked(before, { ...tracker, log } as Tracker, campaign);
    label = entryInWords(tracker, log.at(-1) as Tracker['log'][number], cast).what;
  }
  const after = {
    ...campaign,
    head: moved.cast ? { ...campaign.head, cast: moved.cast } : campaign.head,
    trackers: campaign.trackers.map((other) => (other === before ? tracker : other)),
  };
  return { campaign: label ? record(campaign, after, { id, label, trackerId }) : after };
}

function withAdded({ head, trackers }: Campaign, action: Action & { type: 'add' }) {
  const original = trackers.find(({ id }) => id === action.replaces);
  const place = original
    ? { id: original.id, order: original.order, sourceId: original.sourceId }
    : { id: action.id, order: (trackers.at(-1)?.order ?? 0) + 1 };
  return {
    id: place.id,
    head: action.people
      ? { ...head, cast: withArrivals(head.cast, action.people, action.updatesPeople) }
      : head,
    trackers: inOrder([...trackers.filter((other) => other !== original), { ...action.tracker, ...place }]),
  };
}

function performTravel(campaign: Campaign, { direction, stepId }: Action & { type: 'travel' }): Performed {
  const step = campaign.history[direction].at(-1);
  if (step?.id !== stepId)
    return { campaign, problem: `Another tab has just changed this campaign, so nothing was ${direction}ne` };
  const moved = travel(campaign, direction);
  if (!moved) return { campaign, problem: 'That step is damaged, so it cannot be undone or redone' };
  const done = `${direction === 'undo' ? 'Undone' : 'Redone'}: ${nameOfStep(campaign, step).label}`;
  const sentences = [
    done,
    moved.wasPosted && 'You had copied that, so tell the players',
    moved.keptHidden && 'The players see nothing new until you show it',
  ];
  return { campaign: moved.campaign, notice: sentences.filter(Boolean).join('. ') };
}

function performUnchecked(campaign: Campaign, action: Action, at: number): Performed {
  const { head, trackers } = campaign;
  const step = (label: string, trackerId: string | null, change: Partial<Campaign>) => ({
    campaign: record(campaign, { ...campaign, ...change }, { id: action.id, label, trackerId }),
  });

  switch (action.type) {
    case 'move':
      return performMove(campaign, action, at);
    case 'travel':
      return performTravel(campaign, action);
    case 'rename':
      return step('Renamed the campaign', null, { head: { ...head, name: action.name } });
    case 'replace':
    case 'adopt': {
      if (lastStamp(campaign) !== action.over)
        return { campaign, problem: 'Another tab has just changed this campaign, so it was not replaced' };
      const { history, ...theirs } = action.campaign;
      if (action.type === 'adopt') {
        const { earlier: _, ...rest } = theirs.head;
        const kept = { id: head.id, ...(head.earlier && { earlier: head.earlier }) };
        return { campaign: { ...theirs, head: { ...rest, ...kept }, history } };
      }
      return step('Updated from another copy', null, theirs);
    }
    case 'add': {
      const { id, ...added } = withAdded(campaign, action);
      return step(action.label, id, added);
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
        passTime(campaign, action.change, at).campaign,
      );
  }
}

/** `at` is the real time. A change that could not be read back after a reload is not made at all. */
export function perform(campaign: Campaign, action: Action, at = 0): Performed {
  try {
    const { campaign: after, ...report } = performUnchecked(campaign, action, at);
    if (!isSound(campaign, after))
      return { campaign, problem: 'That change could not have been saved, so it was not made' };
    // Only an ordinary step gets a new stamp. Replacing the campaign, or undoing that, has set the lineage already.
    const isOwnStep = after.history !== campaign.history && after.lineage === campaign.lineage;
    if (!isOwnStep) return { campaign: after, ...report };
    return {
      campaign: { ...after, head: { ...after.head, playedAt: at }, lineage: stamped(campaign, action) },
      ...report,
    };
  } catch (error) {
    // One bad action in an outbox must not hold up all that come after it.
    console.error(error);
    return { campaign, problem: 'That change could not be made' };
  }
}
