// What the GM writes in a tracker's Scene.
import { inSentence } from '@/rules/words.ts';
import { withCue } from '@/scene/cues.ts';
import { personWith, withPerson, type Person } from '../cast/model/people.ts';
import type { Move } from '../tracker/move.ts';
import { withWritten, type Written } from '../tracker/written.ts';
import type { Tracker } from './kinds.ts';

type SceneMove<Details> = Move<Tracker, Details>;

export type WrittenText = keyof Pick<
  Written,
  'title' | 'situation' | 'opening' | 'why' | 'rollWhy' | 'failure'
>;

const wrote = (tracker: Tracker, change: Written) => ({
  tracker: withWritten(tracker, change),
  label: 'Edited the scene',
});

const writeText: SceneMove<{ id: WrittenText; text: string }> = (tracker, { id, text }) =>
  wrote(tracker, { [id]: text });

const writeCue: SceneMove<{ list: 'rival' | 'timer' | 'ticks' | 'days'; key: string; text: string }> = (
  tracker,
  { list, key, text },
) =>
  wrote(tracker, {
    [list]: withCue(tracker.written?.[list] ?? {}, key, text),
    ...(list === 'ticks' &&
      'attempt' in tracker && { ticksFor: tracker.written?.ticksFor ?? tracker.attempt.approach }),
  });

/** An empty tip keeps its place while others follow it, so that no field changes under the caret. */
const writeTip: SceneMove<{ index: number; tip: string }> = (tracker, { index, tip }) => {
  const play = [...(tracker.written?.play ?? [])];
  play[Math.min(index, play.length)] = tip ? { ...play[index], tip } : { tip };
  return wrote(tracker, { play: play.slice(0, play.findLastIndex((each) => each.tip) + 1) });
};

/** Someone with no seat joins the scene, in place of `before` if that is given. With no `person`, `before` only leaves. */
const castOther: SceneMove<{ person?: Person; before?: string }> = (
  tracker,
  { person, before },
  { head: { cast } },
) => {
  const listed = tracker.written?.others ?? [];
  const others = before ? listed.map((id) => (id === before ? person?.id : id)) : [...listed, person?.id];
  return {
    tracker: withWritten(tracker, { others: [...new Set(others.flatMap((id) => id ?? []))] }),
    cast: person && withPerson(cast, personWith(cast, person.id) ?? person),
    label: person ? `Brought in ${inSentence(person.name)}` : 'Took someone out of the scene',
  };
};

export const SCENE_MOVES = { writeText, writeCue, writeTip, castOther };
