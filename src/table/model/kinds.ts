// The model's list of the kinds of tracker. screens/kinds.ts lists their screens.
import * as v from 'valibot';
import { inSentence, isolated, leftToRight } from '@/rules/words.ts';
import type { Person } from '../cast/model/people.ts';
import { influenceKind } from '../influence/model/kind.ts';
import { negotiationKind } from '../negotiation/model/kind.ts';
import type { Kind } from '../tracker/kind.ts';
import { citationsIn } from '../tracker/log.ts';
import { seatNamer } from '../tracker/seats.ts';

export const KINDS = { negotiation: negotiationKind, influence: influenceKind };

export const tracker = v.variant(
  'kind',
  Object.values(KINDS).map(({ schema }) => schema),
);

export type Tracker = v.InferOutput<typeof tracker>;
export type KindId = Tracker['kind'];
export type TrackerOf<Id extends KindId> = Extract<Tracker, { kind: Id }>;

export const kindOf = ({ kind }: Tracker): Kind<Tracker> => KINDS[kind];

/** Isolates a title's text direction from the sentence around it, unless the title has isolated names in it already. */
export const titleInSentence = (title: string) => (title.includes('\u2068') ? title : isolated(title));

export function titleOf(tracker: Tracker, cast: Person[]) {
  const title = kindOf(tracker).title(tracker, cast);
  return tracker.run > 1 ? leftToRight(`${titleInSentence(title)} (run ${tracker.run})`) : title;
}

export const sceneOf = (tracker: Tracker, cast: Person[]) => kindOf(tracker).sceneOf(tracker, cast);

export const clocksOf = (tracker: Tracker, cast: Person[] = []) => kindOf(tracker).clocks(tracker, cast);

/** The title, with the subtitle too where another tracker has the same one. */
export function distinctTitle(
  tracker: Tracker,
  { head: { cast }, trackers }: { head: { cast: Person[] }; trackers: Tracker[] },
) {
  const [title, subtitle] = [titleOf(tracker, cast), inSentence(tracker.scene.stakes)];
  const isShared =
    subtitle && trackers.some((other) => other.id !== tracker.id && titleOf(other, cast) === title);
  return titleInSentence(title) + (isShared ? ` (${subtitle})` : '');
}

export const namerFor = (tracker: Tracker, cast: Person[], people?: Record<string, string>) =>
  seatNamer(tracker, kindOf(tracker).seats(tracker), cast, people);

/** A run of edits as one line. Where a stepper was tapped several times, it gives only the last. */
export function editsInWords(tracker: Tracker, entries: Tracker['log'][number][], cast: Person[]) {
  const said = entries.map((entry) => entryInWords(tracker, entry, cast).what);
  return [...new Map(said.map((what) => [what.replace(/ (to|as) .*/, ''), what])).values()].join('. ');
}

/** An entry of the log as the GM reads it. */
export function entryInWords(tracker: Tracker, entry: Tracker['log'][number], cast: Person[]) {
  const nameOf = namerFor(tracker, cast, entry.people);
  return { ...kindOf(tracker).eventInWords(entry.event, nameOf), because: citationsIn(entry, nameOf) };
}
