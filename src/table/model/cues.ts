// What the GM wrote for a tracker, and which of it is due.
import { cueId, textAt } from '@/scene/cues.ts';
import { toldCuesIn, type TrackedCue } from '../tracker/cues.ts';
import type { Ending } from '../tracker/kind.ts';
import { isEdit, setUpLength } from '../tracker/log.ts';
import type { Setting } from '../tracker/setting.ts';
import type { Campaign } from './campaign.ts';
import { endingOf } from './endings.ts';
import { kindOf, type Tracker } from './kinds.ts';

export const FAILURE = 'failure';

const isWritten = ({ text }: TrackedCue) => text.trim();

function cuesInPlay(tracker: Tracker, now: number): TrackedCue[] {
  const opening = {
    id: 'opening',
    when: 'Read aloud',
    text: textAt(tracker.scene.cues, { on: 'opening' }),
    dueAt: 0,
  };
  const start = setUpLength(tracker.log);
  return [opening, ...kindOf(tracker).cues(tracker, now)]
    .filter(isWritten)
    .map((cue) => ({ ...cue, dueAt: cue.dueAt === null ? null : Math.max(start, cue.dueAt) }));
}

/** The line for a failure, or for a win: what was written for a full clock, or else the stakes. */
function lineFor(tracker: Tracker, outcome: Ending['outcome']): TrackedCue[] {
  const { scene, log } = tracker;
  const won = kindOf(tracker).winningCue(tracker);
  const lines = {
    failure: [{ id: FAILURE, when: 'If the Party fails', text: textAt(scene.cues, { on: 'failure' }) }],
    win: [
      { id: won ? cueId(won) : 'stakes', when: 'What the Party has won', text: won?.text ?? scene.stakes },
    ],
    deal: [],
  };
  return lines[outcome].map((line) => ({ ...line, dueAt: log.length })).filter(isWritten);
}

/** The lines that the GM can pick under Say, due or not. */
export const cuesOf = (tracker: Tracker, { head }: Setting) => [
  ...cuesInPlay(tracker, head.now),
  ...lineFor(tracker, 'failure'),
];

/**
 * The cues as they stood when the scene ended. If the GM has edited the tracker since, there is no telling which were
 * due, so none is returned.
 */
function cuesUntilTheEnd(tracker: Tracker) {
  const { log } = tracker;
  const end = log.findLastIndex(({ ends }) => ends);
  const entry = log[end];
  return entry && !log.slice(end + 1).some(isEdit) ? cuesInPlay(tracker, entry.at) : [];
}

/**
 * The cues that are due: those `inStory`, each at its own moment, and the line `atEnd`, which follows an ending.
 * A cue that has been told is an event of the story instead.
 */
export function cuesDue(tracker: Tracker, setting: Setting) {
  const [told, ending] = [toldCuesIn(tracker), endingOf(tracker, setting)];
  const isWaiting = ({ id, dueAt }: TrackedCue) => dueAt !== null && !told.has(id);
  const atEnd = ending ? lineFor(tracker, ending.outcome).find(isWaiting) : undefined;
  const cues = ending ? cuesUntilTheEnd(tracker) : cuesInPlay(tracker, setting.head.now);
  return { inStory: cues.filter((cue) => isWaiting(cue) && cue.id !== atEnd?.id), atEnd };
}

/** The cues that still wait for a day, soonest first, if their attempt goes on. */
export function cuesAheadIn(tracker: Tracker, setting: Setting) {
  const { now } = setting.head;
  if (!tracker.scene.cues.some(({ on }) => on === 'days') || tracker.archived || endingOf(tracker, setting))
    return [];
  return kindOf(tracker)
    .cues(tracker, now)
    .flatMap(({ minute, ...cue }) =>
      minute && cue.dueAt === null && !toldCuesIn(tracker).has(cue.id)
        ? { ...cue, tracker, left: minute - now }
        : [],
    );
}

export const cuesPassed = (campaign: Campaign, skip = 0) =>
  campaign.trackers.flatMap((tracker) => cuesAheadIn(tracker, campaign)).filter(({ left }) => left <= skip);
