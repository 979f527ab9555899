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

/** Each move had only some of these. */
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

/** One clock or one seat was hidden at a time. Now that is done to its owner, and never shows more than it did. */
function revealing(tracker: Tracker, { id, visible }: Details): Moves {
  const owner = hideablesOf(tracker).find(({ seats, clocks }) => [...seats, ...clocks].includes(id));
  if (!owner) return [];
  const to = (visibility: string): Moves => [['setVisibility', { id: owner.id, to: visibility }]];
  if (owner.seats.includes(id)) return to(visible ? 'numbers-hidden' : 'secret');
  return visibilityOf(tracker, owner.subject) === 'secret' ? [] : to(visible ? 'shown' : 'numbers-hidden');
}

/** One roll was both the prepared one and the next. Once play has begun, its action and second Ability count as play's. */
function settingRoll(tracker: AttemptTracker, change: Partial<AttemptTracker['scene']['roll']>): Moves {
  const { action, secondAbility } = { ...rollInPlay(tracker), ...change };
  const isPrepared =
    isAsPrepared(tracker) &&
    (change.action ? !tracker.log.some(isRoll) : action === tracker.scene.roll.action);
  const isForPlay = !isPrepared && ('action' in change || 'secondAbility' in change);
  return isForPlay ? [['pickRoll', { action, secondAbility }]] : [['prepareRoll', change]];
}

/** A person brought what they wanted into any seat that they took. */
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
      // A new Persuasion Clock always had the even size.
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

/** Terms that had a bare number have since been given the size of their clock. */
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

/** All of today's actions for it share its id, and so are one step. That step gets the stamp that its own release gave it. */
export function performFormat4(campaign: Campaign, action: OldAction, at: number): Campaign {
  const played = actionsFor(action, campaign).reduce(
    (before: Campaign, each) => perform(before, { ...each, id: action.id } as Action, at).campaign,
    campaign,
  );
  const isStamped = played.lineage !== campaign.lineage && action.type !== 'travel';
  return isStamped ? { ...played, lineage: stamped(campaign, action) } : played;
}
