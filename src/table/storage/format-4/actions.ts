// Plays an action that a tab of format 3 or 4 left in its outbox. Most are as they are today.
import type { CueListId } from '@/scene/cues.ts';
import { isUntouched, resumable } from '@/rules/influence/index.ts';
import { evenSize, PATIENCE_SIZE } from '@/rules/negotiation/index.ts';
import type { NegotiationTracker } from '../../negotiation/model/schema.ts';
import { personWith } from '../../cast/model/people.ts';
import { isAsPrepared, rollInPlay } from '../../influence/model/scene.ts';
import type { AttemptTracker } from '../../influence/model/schema.ts';
import { perform, type Action } from '../../model/actions.ts';
import type { Campaign } from '../../model/campaign.ts';
import type { Tracker } from '../../model/kinds.ts';
import { stamped } from '../../model/lineage.ts';
import { hideablesOf } from '../../model/visibility.ts';
import { visibilityOf } from '../../tracker/hiding.ts';
import { isRoll } from '../../tracker/log.ts';
import { freeSeatIn } from '../../tracker/scene.ts';
import type * as old from './schema.ts';
import {
  cueFrom,
  partyFrom,
  upgradeTracker,
  withoutWants,
  withWantsInNotes,
  type WantsOf,
} from './upgrade.ts';

/** The details of all the old moves in one type. Any one move had only some of these fields. */
type Details = Record<
  'id' | 'text' | 'field' | 'key' | 'when' | 'roll' | 'note' | 'seatId' | 'before' | 'tip',
  string
> &
  Record<'at' | 'index', number> & { list: CueListId; visible: boolean; person?: old.Person };

export interface OldAction {
  id: string;
  type: string;
  trackerId?: string;
  move?: string;
  details?: unknown;
  tracker?: old.Tracker;
  people?: old.Person[];
  change?: { do: string; personId?: string; person?: old.Person; fields?: { wants?: string } };
}

type Moves = [move: string, details?: unknown][];

/**
 * The old `reveal` move hid or showed one clock or one seat. Today visibility belongs to the owner, so this picks the
 * owner's setting that shows no more than the old move did.
 */
function revealing(tracker: Tracker, { id, visible }: Details): Moves {
  const owner = hideablesOf(tracker).find(({ seats, clocks }) => [...seats, ...clocks].includes(id));
  if (!owner) return [];
  const to = (visibility: string): Moves => [['setVisibility', { id: owner.id, to: visibility }]];
  if (owner.seats.includes(id)) return to(visible ? 'numbers-hidden' : 'secret');
  return visibilityOf(tracker, owner.subject) === 'secret' ? [] : to(visible ? 'shown' : 'numbers-hidden');
}

/**
 * Formats 3 and 4 kept one roll as both the prepared roll and the next one. Once play has begun, a change to its action
 * or second Ability is applied to the next roll only.
 */
function settingRoll(tracker: AttemptTracker, change: Partial<AttemptTracker['scene']['roll']>): Moves {
  const { action, secondAbility } = { ...rollInPlay(tracker), ...change };
  const isPrepared =
    isAsPrepared(tracker) &&
    (change.action ? !tracker.log.some(isRoll) : action === tracker.scene.roll.action);
  const isForPlay = !isPrepared && ('action' in change || 'secondAbility' in change);
  return isForPlay ? [['pickRoll', { action, secondAbility }]] : [['prepareRoll', change]];
}

/**
 * Formats 3 and 4 kept what a person wants in the cast. Today the scene holds it, so seating them writes it there too.
 */
const seating = (move: Moves[number], seatId: string, person: old.Person): Moves => [
  move,
  ['writeWants', { seatId, wants: person.wants ?? '' }],
];

function castingOther({ scene, seats }: Tracker, { person, before }: Details): Moves {
  const seatId = scene.people.find(
    ({ seat, part }) => part === 'other' && before && seats[seat] === before,
  )?.seat;
  if (!person) return [['removeOther', seatId]];
  return seatId
    ? seating(['seat', { seatId, person: withoutWants(person) }], seatId, person)
    : seating(['addOther', withoutWants(person)], freeSeatIn(scene.people), person);
}

function movesFor({ move = '', details: given }: OldAction, tracker: Tracker): Moves {
  const details = given as Details;
  switch (move) {
    case 'write':
      if (details.field === 'terms') return [['writeTerms', details.text]];
      return [['writeText', { id: details.field === 'name' ? 'title' : details.field, text: details.text }]];
    case 'setOutcome':
      return [['writeText', { id: 'stakes', text: given }]];
    case 'writeText':
      return ['opening', 'failure'].includes(details.id)
        ? [['writeCue', { on: details.id, text: details.text }]]
        : [[move, given]];
    case 'writeCue':
      return [[move, cueFrom(details.list, details.key, details.text)]];
    case 'prepareTerms':
      return writingTerms(tracker, details);
    case 'writeTip':
      return [[move, { ...tracker.scene.play[details.index], ...details }]];
    case 'replan':
      return [[move, partyFrom({ ...tracker.scene.party, ...(given as Record<string, number>) })]];
    case 'seat':
      return details.person
        ? seating(
            [move, { ...details, person: withoutWants(details.person) }],
            details.seatId,
            details.person,
          )
        : [];
    case 'castOther':
      return castingOther(tracker, details);
    case 'setRollNote':
      return [['setNote', { entry: details.roll, note: details.note }]];
    case 'setEntryNote':
      return [['setNote', { entry: tracker.log[details.at]?.id, note: details.note }]];
    case 'addPersuasion':
    case 'addRival': {
      // In formats 3 and 4, a new Persuasion Clock always had the size that makes an even scene.
      const { targets, houseRules } = (tracker as NegotiationTracker).negotiation;
      return [[move, evenSize(targets[0]?.patience.size ?? PATIENCE_SIZE, houseRules)]];
    }
    case 'reveal':
      return revealing(tracker, details);
    case 'setRoll':
      return settingRoll(tracker as AttemptTracker, given as object);
    case 'changeApproach': {
      const { attempt } = tracker as AttemptTracker;
      return [[isUntouched(attempt) && !resumable(attempt) ? 'prepareApproach' : 'switchApproach', given]];
    }
    default:
      return [[move, given]];
  }
}

/**
 * The upgrade gave terms with a bare number the size of their clock. This finds that cue, so as not to add a second.
 */
function writingTerms({ scene }: Tracker, { when, text }: Details): Moves {
  const cue = cueFrom('terms', when, text);
  return [['writeCue', { ...scene.cues.find(({ on, at }) => on === cue.on && at === cue.at), ...cue }]];
}

const placesOf = (personId: string | undefined, trackers: Tracker[]) =>
  trackers.flatMap((tracker) =>
    tracker.scene.people.flatMap((one) =>
      personId && tracker.seats[one.seat] === personId ? { tracker, ...one } : [],
    ),
  );

/** Today's actions that do the same. */
function actionsFor(action: OldAction, { head: { cast }, trackers }: Campaign): object[] {
  const moveOn = ({ id }: Tracker, [move, details]: Moves[number]) => ({
    type: 'move',
    trackerId: id,
    move,
    details,
  });
  const { tracker: added, people, change } = action;
  const tracker = trackers.find(({ id }) => id === action.trackerId);
  if (action.type === 'move' && tracker)
    return movesFor(action, tracker).map((move) => moveOn(tracker, move));
  if (added) {
    const wantsOf: WantsOf = (id) =>
      placesOf(id, trackers)[0]?.wants || (people?.find((one) => one.id === id)?.wants ?? '');
    return [
      {
        ...action,
        tracker: upgradeTracker(added, wantsOf),
        ...(people && { people: people.map(withoutWants) }),
      },
    ];
  }
  const [wants, person] = [change?.fields?.wants, personWith(cast, change?.personId)];
  if (wants === undefined || !person) return [action];
  const places = placesOf(person.id, trackers);
  return places.length
    ? places.map((place) => moveOn(place.tracker, ['writeWants', { seatId: place.seat, wants }]))
    : [
        {
          type: 'cast',
          change: { ...change, fields: { notes: withWantsInNotes({ ...person, wants }).notes } },
        },
      ];
}

/**
 * Performs an old action as today's actions, which share its id and so make one step of Undo. The step gets the stamp
 * that the old release would have given it, so that copies of the campaign still compare correctly.
 */
export function performFormat4(campaign: Campaign, action: OldAction, at: number): Campaign {
  const played = actionsFor(action, campaign).reduce(
    (before: Campaign, each) => perform(before, { ...each, id: action.id } as Action, at).campaign,
    campaign,
  );
  const isStamped = played.lineage !== campaign.lineage && action.type !== 'travel';
  return isStamped ? { ...played, lineage: stamped(campaign, action) } : played;
}
