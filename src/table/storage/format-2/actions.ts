// Plays an action that a tab of format 2 left in its outbox. It is played as format 3's actions that do the same.
import { newPerson, personWith, type Person } from '../../cast/model/people.ts';
import { rollInPlay } from '../../influence/model/scene.ts';
import type { Campaign } from '../../model/campaign.ts';
import type { CastChange } from '../../model/cast-changes.ts';
import { spliced } from '../../model/patches.ts';
import type { Tracker } from '../../model/kinds.ts';
import { performFormat4, type OldAction as Format4Action } from '../format-4/actions.ts';
import { casting, isSpeltAlike, roleOfSeat } from './names.ts';
import type * as old from './schema.ts';
import { ownerHiddenWith, upgradeTrackers } from './upgrade.ts';

/**
 * Format 2 recorded typing as an edit to the text. `lead` is the text just before the edit, by which it is found again.
 */
interface Typed {
  at: number;
  removed: string;
  inserted: string;
  lead: string;
}

type Details = Typed & {
  typed: Typed;
  field: string;
  part: string;
  roll: string;
  clock: string;
  visible: boolean;
};

export interface OldAction {
  id: string;
  type: string;
  trackerId: string;
  move?: string;
  details: Details;
  typed: Typed;
  tracker: old.Tracker;
  change: { do: string; memberId: string; name: string; role: Person['role']; typed: Typed; fields: object };
}

function withTyped(text: string, { at, removed, inserted, lead }: Typed): string {
  const found = text.startsWith(lead + removed, at - lead.length)
    ? at - lead.length
    : text.indexOf(lead + removed);
  return found < 0
    ? spliced(text, at, 0, inserted)
    : spliced(text, found + lead.length, removed.length, inserted);
}

/**
 * Format 2 sent a seat's name one keystroke at a time. Until the name is finished, a temporary person with this id
 * holds it.
 */
const draftId = ({ id }: Tracker, seatId: string) => `draft-${id}-${seatId}`.slice(0, 60);

const isBlank = (person?: Person) => !!person && !person.notes && !person.challenge;

/** Format 3's moves for a move, given the tracker that it is on. */
function movesFor({ move, details }: OldAction, tracker: Tracker): [string, unknown][] {
  const texts = {
    ...tracker,
    name: tracker.scene.title,
    outcome: tracker.scene.stakes,
    ...('attempt' in tracker && rollInPlay(tracker)),
  } as unknown as Record<string, string>;
  const typedInto = (field: string, typed: Typed) => withTyped(texts[field] ?? '', typed);
  switch (move) {
    case 'typeNotes':
      return [['setNotes', typedInto('notes', details)]];
    case 'typeOutcome':
      return [['setOutcome', typedInto('outcome', details)]];
    case 'typeAbility':
      return [['setRoll', { [details.field]: typedInto(details.field, details.typed) }]];
    case 'type':
      return [['write', { field: details.field, text: typedInto(details.field, details.typed) }]];
    case 'typeRollNote': {
      const note = tracker.log.find(({ id }) => id === details.roll)?.note ?? '';
      return [['setRollNote', { roll: details.roll, note: withTyped(note, details.typed) }]];
    }
    case 'reveal': {
      const ids =
        'attempt' in tracker
          ? [details.clock === tracker.attempt.approach && 'clock']
          : [ownerHiddenWith(details.clock), details.clock];
      return ids.filter(Boolean).map((id) => ['reveal', { id, visible: details.visible }]);
    }
    default:
      return [[move ?? '', details]];
  }
}

function castChangeFor({ change }: OldAction, cast: Person[]): CastChange {
  const { memberId: personId, name } = change;
  const namesake = name && cast.find((one) => one.id !== personId && isSpeltAlike(one.name, name));
  switch (change.do) {
    case 'add':
      return { do: 'add', person: casting([...cast])(name, change.role) };
    case 'rename':
      return namesake
        ? { do: 'merge', personId, into: namesake.id }
        : { do: 'set', personId, fields: name.trim() ? { name: name.trim() } : {} };
    case 'type-notes':
      return {
        do: 'set',
        personId,
        fields: { notes: withTyped(personWith(cast, personId)?.notes ?? '', change.typed) },
      };
    default:
      return {
        do: 'set',
        personId,
        fields: change.do === 'remove' ? { presence: 'retired' } : change.fields,
      };
  }
}

/** Format 3's actions that do the same. They share its id, and so are one step. */
function actionsFor(action: OldAction, { head: { name, cast }, trackers }: Campaign): object[] {
  const tracker = trackers.find(({ id }) => id === action.trackerId);
  const moveOf = (move: string, details: unknown) => ({
    type: 'move',
    trackerId: action.trackerId,
    move,
    details,
  });
  const removalOf = (personId: string) => ({ type: 'cast', change: { do: 'remove', personId } });
  switch (action.type) {
    case 'rename':
      return [{ type: 'rename', name: withTyped(name, action.typed) }];
    case 'cast':
      return [
        { type: 'cast', change: castChangeFor(action, cast) },
        ...(action.change.do === 'remove' ? [removalOf(action.change.memberId)] : []),
      ];
    case 'add': {
      const people = [...cast];
      return [
        {
          ...action,
          tracker: upgradeTrackers([action.tracker], people)[0],
          people: people.slice(cast.length),
        },
      ];
    }
    case 'named':
      return Object.entries(tracker?.seats ?? {}).flatMap(([seatId, id]) => {
        const draft = id.startsWith('draft-') && personWith(cast, id);
        if (!draft || !draft.name.trim()) return [];
        const person = casting(cast.filter((one) => !one.id.startsWith('draft-')))(draft.name, draft.role);
        return [moveOf('seat', { seatId, person }), removalOf(id)];
      });
    case 'move': {
      if (!tracker) return [];
      if (action.move !== 'typeName')
        return movesFor(action, tracker).map(([move, details]) => moveOf(move, details));
      const { part: seatId, typed } = action.details;
      const holder = personWith(cast, tracker.seats[seatId]);
      const person = {
        ...newPerson(draftId(tracker, seatId), '', roleOfSeat(seatId)),
        name: withTyped(holder?.name ?? '', typed),
      };
      return [
        { type: 'cast', change: { do: 'add', person } },
        moveOf('seat', { seatId, person }),
        ...(holder && isBlank(holder) ? [removalOf(holder.id)] : []),
      ];
    }
    default:
      return [action];
  }
}

export const performFormat2 = (campaign: Campaign, action: OldAction, at: number) =>
  actionsFor(action, campaign).reduce(
    (played: Campaign, each) => performFormat4(played, { ...each, id: action.id } as Format4Action, at),
    campaign,
  );
