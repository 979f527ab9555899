import {
  ending,
  hasGivenIn,
  isUntouched,
  restart,
  start,
  waitLeft,
  waitUntil,
  withHouseRules,
  type InfluenceClock,
} from '@/rules/influence/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { cueAtFull } from '@/scene/cues.ts';
import { USUAL_ATTEMPT } from '@/scene/scene.ts';
import { fromScene, isAsPrepared, sceneOf } from './scene.ts';
import type { Kind } from '../../tracker/kind.ts';
import { isEdit, withLog } from '../../tracker/log.ts';
import { entriesForPlayers, forPlayers } from './for-players.ts';
import { existingAttempt, HAS_A_CLOCK } from './same-demand.ts';
import { newAttemptTracker, attemptTracker, type AttemptTracker } from './schema.ts';
import { MOVES } from './moves.ts';
import { onSeated, SEATS } from './seats.ts';
import { eventInWords, nextLapse, standingInWords, titleOf, trackedClock } from './words.ts';
import { cues } from './cues.ts';

const bothClocks = ({ attempt }: AttemptTracker) => [
  attempt,
  ...(attempt.setAside ? [attempt.setAside] : []),
];

function shifted<Kept extends InfluenceClock>(kept: Kept, minutes: number): Kept {
  const move = (minute: number | null) => (minute === null ? null : minute + minutes);
  return { ...kept, lastActionAt: move(kept.lastActionAt), monthFrom: move(kept.monthFrom) };
}

export const influenceKind: Kind<AttemptTracker> & { schema: typeof attemptTracker; moves: typeof MOVES } = {
  schema: attemptTracker,
  moves: MOVES,
  started: 'Started an influence attempt',
  isTimed: true,
  title: titleOf,
  sceneOf,
  fromScene,
  clocks: ({ attempt }) => [trackedClock(attempt)],
  cues,
  winningCue: (tracker) => (isAsPrepared(tracker) ? cueAtFull(tracker.scene.cues, 'ticks') : undefined),
  eventInWords,
  entriesForPlayers,
  forPlayers,
  seats: () => SEATS,
  onSeated,
  restart: (tracker) => ({
    ...tracker,
    attempt: restart({
      ...tracker.attempt,
      ...tracker.scene.clock,
      lesserEvil: tracker.attempt.lesserEvil || !isAsPrepared(tracker),
    }),
    pickedRoll: null,
    // The GM chose to run it again, so the copy is not treated as a duplicate of the original's demand.
    isSeparate: true,
  }),

  begin({ now, houseRules }) {
    const { state, because } = expectAllowed(start({ ...USUAL_ATTEMPT.clock, houseRules }));
    return withLog(newAttemptTracker(state), now, { type: 'begin', from: 'table' }, because);
  },

  standing(tracker, { head: { now }, trackers }) {
    const { attempt, log } = tracker;
    const isSpare = !!existingAttempt(tracker, trackers);
    const latest = log.findLast((entry) => !isEdit(entry));
    const wait = waitLeft(attempt, now);
    const lapse = nextLapse(attempt, now);
    const isBegun = !bothClocks(tracker).every(isUntouched);
    return {
      group:
        attempt.status !== 'open'
          ? 'Finished'
          : isBegun || latest?.event.type === 'lapse'
            ? 'In play'
            : 'Prepared',
      standing: isSpare ? HAS_A_CLOCK : standingInWords(attempt, wait),
      lapse,
      lapsedAt: latest?.event.type === 'lapse' ? latest.at : null,
    };
  },

  ending: ({ attempt }) =>
    attempt.status === 'open'
      ? null
      : {
          headline: standingInWords(attempt, 0),
          role: hasGivenIn(attempt) ? 'influence' : 'patience',
          outcome: hasGivenIn(attempt) ? 'win' : 'failure',
          because: [ending(attempt) ?? []].flat(),
        },

  houseRules: ({ attempt }) => attempt.houseRules,
  withHouseRules: (tracker, houseRules) => ({
    ...tracker,
    attempt: withHouseRules(tracker.attempt, houseRules),
  }),

  passTime(tracker, from, to, playedAt) {
    const { state: attempt, because } = waitUntil(tracker.attempt, to);
    if (attempt === tracker.attempt) return { tracker };
    if (!because.length) return { tracker: { ...tracker, attempt } };
    const at = from + Math.max(0, nextLapse(tracker.attempt, from)?.left ?? 0);
    return {
      tracker: withLog({ ...tracker, attempt }, at, { type: 'lapse' }, because, { playedAt }),
      lapsed: bothClocks(tracker).find(({ approach }) => approach === 'persuasion')?.clock,
    };
  },

  shift(tracker, minutes) {
    const { setAside } = tracker.attempt;
    const attempt = {
      ...shifted(tracker.attempt, minutes),
      setAside: setAside && shifted(setAside, minutes),
    };
    return { ...tracker, attempt };
  },
};
