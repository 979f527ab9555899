// From formats 3 and 4 to format 5, in which a tracker holds its scene in one piece.
import { counterpart, type Attempt } from '@/rules/influence/index.ts';
import type { Negotiation } from '@/rules/negotiation/index.ts';
import { countedAlike, momentAt, withCue, type Cue, type CueListId } from '@/scene/cues.ts';
import { NOTHING_WRITTEN, segmentsOf, type InfluenceFields } from '@/scene/scene.ts';
import { joinNotes, type Person } from '../../cast/model/people.ts';
import { INSTIGATOR, TARGET } from '../../influence/model/schema.ts';
import { inOrder, NO_HISTORY, type Campaign, type Head } from '../../model/campaign.ts';
import type { Tracker } from '../../model/kinds.ts';
import { NO_DRAFT } from '../../tracker/fields.ts';
import { hiddenAtLeast, whoIsIn, type Subject } from '../../tracker/hiding.ts';
import type * as old from './schema.ts';

/** Gives what a person wants, by their id. Formats 3 and 4 kept that in the cast. */
export type WantsOf = (personId?: string) => string;

/** A list's line had a number for its key, or "last" for the last offer. */
export const cueFrom = (list: CueListId, key: string, text: string): Cue =>
  key === 'last' ? { on: 'last-offer', text } : { ...momentAt(list, key), text };

/** `lists` has each list's lines, and the size that their bare numbers were written for. */
function cuesFrom(
  { written = {} }: old.Tracker,
  lists: [CueListId, Record<string, string> | undefined, size?: number][],
) {
  const { opening = '', failure = '' } = written;
  const cues: Cue[] = [
    { on: 'opening', text: opening },
    { on: 'failure', text: failure },
    ...lists.flatMap(([list, lines = {}, size]) =>
      countedAlike(
        Object.entries(lines).map(([key, text]) => cueFrom(list, key, text)),
        list,
        size,
      ),
    ),
  ];
  return cues.reduce(withCue, []);
}

/** A clock's id was its kind and then, if it had an owner, a colon and their seat. */
function clockFrom(id: string) {
  const [kind, owner] = id.split(':');
  return { kind, ...(owner && { owner }) };
}

function eventFrom({ event, roll }: old.Tracker['log'][number]) {
  if (event.type === 'text') return { ...event, isRoll: !!roll };
  if (event.type !== 'check') return event;
  const moved = Object.entries(event.moved as object).map(([id, by]) => ({ ...clockFrom(id), by }));
  return { ...event, side: /^(rival|target)/.exec(String(event.by))?.[0] ?? 'party', moved };
}

function logFrom({ log }: old.Tracker) {
  return log.map((entry, at) => {
    const { roll, note: own, ...kept } = entry;
    const note = joinNotes(roll?.note ?? '', own ?? '');
    return { ...kept, id: roll?.id ?? `line-${at}`, event: eventFrom(entry), ...(note && { note }) };
  });
}

function ownFields(tracker: old.Tracker) {
  const { written = {} } = tracker;
  if (tracker.kind === 'negotiation') {
    const { name, stakes, prepared, scene, ...kept } = tracker;
    const negotiation = scene as Negotiation;
    const { targets, rivals, persuasion, timer } = negotiation;
    const cues = cuesFrom(tracker, [
      ['terms', prepared, persuasion?.size],
      ['rival', written.rival, rivals[0]?.persuasion.size],
      ['timer', written.timer, timer?.size],
    ]);
    return {
      kept: { ...kept, negotiation },
      scene: { title: name, stakes, cues },
      parts: [
        ...targets.map(({ id }) => [id, 'target'] as const),
        ...rivals.map(({ id }) => [id, 'rival'] as const),
      ],
    };
  }
  const { outcome, roll: rolled, isAsideHidden: _, ...kept } = tracker;
  const [attempt, roll] = [tracker.attempt as Attempt, rolled as InfluenceFields['roll']];
  // The prepared clock is the one that the lines were written for, even if play has set it aside.
  const { approach, weight } =
    attempt.setAside && attempt.setAside.approach === written.ticksFor ? attempt.setAside : attempt;
  const prepared = {
    clock: { approach, weight },
    roll: { ...roll, action: counterpart(roll.action, approach) },
    rollWhy: written.rollWhy ?? '',
  };
  const cues = cuesFrom(tracker, [
    ['ticks', written.ticks, Math.max(1, segmentsOf(prepared))],
    ['days', written.days],
  ]);
  const pickedRoll =
    approach === attempt.approach ? null : { action: roll.action, secondAbility: roll.secondAbility };
  return {
    kept: { ...kept, pickedRoll },
    scene: { title: written.title ?? '', stakes: outcome, cues, ...prepared },
    parts: [[TARGET, 'target'] as const],
  };
}

/** The hidden id `clock` was an attempt's clock. Format 2 could hide its set-aside clock alone. */
function hiddenFrom(tracker: old.Tracker) {
  const { hidden, secretPeople = [], seats } = tracker;
  let hiding: Pick<Tracker, 'seats' | 'hidden'> = { seats, hidden: [] };
  const hide = (subject: Subject, as: 'numbers-hidden' | 'secret') =>
    (hiding = hiddenAtLeast(hiding, subject, as));
  for (const id of secretPeople) hide({ of: 'person', id }, 'secret');
  for (const id of [...hidden, ...(tracker.isAsideHidden ? ['clock'] : [])]) {
    const { owner } = id === 'clock' ? { owner: TARGET } : clockFrom(id);
    if (owner) hide(whoIsIn(hiding, owner), 'numbers-hidden');
    else if (id === 'persuasion' || id === 'timer') hide({ of: 'clock', id }, 'numbers-hidden');
    else hide(whoIsIn(hiding, id), 'secret');
  }
  return hiding.hidden;
}

/**
 * Older formats capped the chance of a critical at the chance of success when they used it, so the upgrade caps it too.
 */
export const partyFrom = (plan: Record<string, number> = {}) =>
  plan.critical === undefined ? plan : { ...plan, critical: Math.min(plan.critical, plan.success ?? 0.5) };

export function upgradeTracker(tracker: old.Tracker, wantsOf: WantsOf): Tracker {
  const { kept, scene, parts } = ownFields(tracker);
  const { written = {}, plan, secretPeople: _, ...rest } = kept;
  const { summary = '', situation = '', why = '', play = [], others = [] } = written;
  // An Instigator is not one of a scene's people, unless the GM wrote what they want.
  const instigator = tracker.seats[INSTIGATOR];
  const alsoThere = [...new Set([...others, ...(instigator && wantsOf(instigator) ? [instigator] : [])])];
  const seats = { ...tracker.seats, ...Object.fromEntries(alsoThere.map((id, at) => [`other-${at}`, id])) };
  const people = [...parts, ...alsoThere.map((_, at) => [`other-${at}`, 'other'] as const)].map(
    ([seat, part]) => ({
      seat,
      part,
      wants: wantsOf(seats[seat]),
    }),
  );
  return {
    ...rest,
    scene: { ...NOTHING_WRITTEN, summary, situation, why, play, party: partyFrom(plan), people, ...scene },
    seats,
    hidden: hiddenFrom(tracker),
    copied: 0,
    draft: NO_DRAFT,
    log: logFrom(tracker),
  } as unknown as Tracker;
}

/** For someone who is in no scene, what they want has nowhere else to go, so it is added to their notes. */
export const withWantsInNotes = ({ wants, ...person }: old.Person) =>
  ({ ...person, notes: wants?.trim() ? joinNotes(person.notes, `Wants: ${wants}`) : person.notes }) as Person;

export const withoutWants = ({ wants: _, ...person }: old.Person) => person as unknown as Person;

const peopleOfScenes = (trackers: Tracker[]) =>
  new Set(trackers.flatMap(({ scene, seats }) => scene.people.map(({ seat }) => seats[seat])));

/** Makes the function that upgrades each state in a campaign's history. A tracker that a step leaves alone is upgraded once. */
export function upgraderFrom4() {
  const known = new Map<old.Tracker, { wants: string; upgraded: Tracker }>();
  return function upgrade({ head, trackers, lineage }: old.State): Campaign {
    const wanted = new Map(head.cast.map(({ id, wants }) => [id, wants]));
    const wantsOf: WantsOf = (id = '') => wanted.get(id) ?? '';
    const upgraded = trackers.map((tracker) => {
      const wants = JSON.stringify(
        [...Object.values(tracker.seats), ...(tracker.written?.others ?? [])].map(wantsOf),
      );
      if (known.get(tracker)?.wants !== wants)
        known.set(tracker, { wants, upgraded: upgradeTracker(tracker, wantsOf) });
      return known.get(tracker)?.upgraded as Tracker;
    });
    const inScenes = peopleOfScenes(upgraded);
    const cast = head.cast.map((one) => (inScenes.has(one.id) ? withoutWants(one) : withWantsInNotes(one)));
    return { head: { ...head, cast } as Head, trackers: inOrder(upgraded), history: NO_HISTORY, lineage };
  };
}
