// What the GM does to the cast itself.
import { inSentence } from '@/rules/words.ts';
import { memberNamed, memberWith, newMember, withMember, type CastMember } from '../cast/members.ts';
import { hasSeat } from '../tracker/seats.ts';
import { withTyped, type Typed } from '../typing.ts';
import type { Campaign } from './campaign.ts';
import { kindOf } from './kinds.ts';
import { renamedInLog } from './renamed-in-log.ts';
import type { Tracker } from './tracker.ts';

type MemberChange =
  | { do: 'rename'; name: string }
  | { do: 'type-notes'; typed: Typed }
  | { do: 'set'; fields: Partial<Pick<CastMember, 'challenge' | 'role'>> }
  | { do: 'remove' };

export type CastChange =
  { do: 'add'; role: CastMember['role']; name: string } | (MemberChange & { memberId: string });

type Changed = { label: string; cast: CastMember[]; trackers?: Tracker[] } | null;

function recast(tracker: Tracker, from: CastMember, to: CastMember): Tracker {
  const kind = kindOf(tracker);
  const seats = kind.seats(tracker);
  const own = seats.filter(({ id }) => tracker.roles[id] === from.id);
  const roles = Object.entries(tracker.roles).map(([seat, id]) => [seat, id === from.id ? to.id : id]);
  const names = seats.map(({ name }) => name);
  const log = renamedInLog(tracker.log, own[0]?.name.trim() || from.name, to.name, names);
  return own.reduce((renamed, { id }) => kind.withName(renamed, id, to.name), {
    ...tracker,
    roles: Object.fromEntries(roles),
    log,
  } as Tracker);
}

/** Taking the name of someone else makes them one person, with the notes of both. */
function rename({ head: { cast }, trackers }: Campaign, member: CastMember, name: string): Changed {
  if (!name || name === member.name) return null;
  const others = cast.filter(({ id }) => id !== member.id);
  const namesake = memberNamed(others, name);
  const renamed = {
    ...(namesake ?? { ...member, name }),
    challenge: namesake?.challenge ?? member.challenge,
    notes: [namesake?.notes, member.notes].filter(Boolean).join('\n'),
    isPrepared: true,
  };
  return {
    label: `${namesake ? 'Merged' : 'Renamed'} ${inSentence(member.name)}`,
    cast: withMember(namesake ? others : cast, renamed),
    trackers: trackers.map((tracker) =>
      hasSeat(tracker, member) ? recast(tracker, member, renamed) : tracker,
    ),
  };
}

export function changeCast(campaign: Campaign, change: CastChange): Changed {
  const { cast } = campaign.head;
  if (change.do === 'add') {
    if (!change.name.trim() || memberNamed(cast, change.name)) return null;
    const member = { ...newMember(cast, change.role, change.name), isPrepared: true };
    return { label: `Added ${inSentence(member.name)}`, cast: [...cast, member] };
  }

  const member = memberWith(cast, change.memberId);
  if (!member) return null;
  const edited = (fields: Partial<CastMember>) => ({
    label: `Edited ${inSentence(member.name)}`,
    cast: withMember(cast, { ...member, ...fields, isPrepared: true }),
  });
  switch (change.do) {
    case 'rename':
      return rename(campaign, member, change.name.trim());
    case 'type-notes':
      return edited({ notes: withTyped(member.notes, change.typed) });
    case 'set':
      return edited(change.fields);
    case 'remove':
      return { label: `Removed ${inSentence(member.name)}`, cast: cast.filter((one) => one !== member) };
  }
}
