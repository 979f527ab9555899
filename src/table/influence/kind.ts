import {
  restart,
  withHouseRules,
  start,
  waitLeft,
  waitUntil,
  type InfluenceClock,
} from '@/rules/influence/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { capitalise } from '@/rules/words.ts';
import type { Kind } from '../tracker/kind.ts';
import { withLog } from '../tracker/log.ts';
import { forPlayers } from './for-players.ts';
import { meet, seatsOf } from './seats.ts';
import { existingAttempt, HAS_A_CLOCK } from './same-demand.ts';
import { FIRST_WEIGHT, newAttemptTracker, type AttemptTracker } from './schema.ts';
import { nextLapse, standingInWords, titleOf, trackedClock } from './words.ts';

const LAPSED = 'Persuasion lapsed';

const bothClocks = ({ attempt }: AttemptTracker) => [
  attempt,
  ...(attempt.setAside ? [attempt.setAside] : []),
];

function shifted<Kept extends InfluenceClock>(kept: Kept, minutes: number): Kept {
  const move = (minute: number | null) => (minute === null ? null : minute + minutes);
  return { ...kept, lastActionAt: move(kept.lastActionAt), monthFrom: move(kept.monthFrom) };
}

function groupOf({ isFinished, isSpare, wait }: { isFinished: boolean; isSpare: boolean; wait: number }) {
  if (isFinished) return 'Finished';
  if (isSpare) return 'Prepared';
  return wait ? 'Must wait' : 'Can act now';
}

export const influence: Kind<AttemptTracker> = {
  started: 'Started an influence attempt',
  isTimed: true,
  title: titleOf,
  subtitle: ({ outcome }) => outcome,
  clocks: (tracker) => bothClocks(tracker).map(trackedClock),
  forPlayers,
  seats: seatsOf,
  withName: (tracker, seat, name) => ({ ...tracker, [seat]: name }),
  meet,
  restart: (tracker) => ({
    ...tracker,
    attempt: restart(tracker.attempt),
    isSeparate: false,
    lastSeen: null,
  }),

  begin({ now, houseRules }) {
    const { state, because } = expectAllowed(
      start({ approach: 'persuasion', weight: FIRST_WEIGHT, houseRules }),
    );
    return withLog(newAttemptTracker(state), now, 'The attempt begins', because);
  },

  switches(tracker) {
    const { approach, setAside } = tracker.attempt;
    // Hiding the clock in play must not bring the other one into view.
    const inPlay = {
      id: approach,
      name: capitalise(approach),
      hides: bothClocks(tracker).map((kept) => kept.approach),
    };
    if (!setAside || !tracker.hidden.includes(approach)) return [inPlay];
    const aside = setAside.approach;
    return [inPlay, { id: aside, name: `${capitalise(aside)}, set aside`, hides: [aside] }];
  },

  standing(tracker, { head: { now }, trackers }) {
    const { attempt, log } = tracker;
    const isSpare = !!existingAttempt(tracker, trackers);
    const latest = log.findLast(({ isEdit }) => !isEdit);
    const wait = waitLeft(attempt, now);
    const lapse = nextLapse(attempt, now);
    const isFinished = attempt.status !== 'open' || !attempt.lesserEvil;
    return {
      group: groupOf({ isFinished, isSpare, wait }),
      lead: capitalise(attempt.approach),
      standing: isSpare ? HAS_A_CLOCK : standingInWords(attempt, wait),
      lapse,
      lapsedAt: latest?.what === LAPSED ? latest.at : null,
      urgency: isFinished ? 0 : wait || (lapse?.left ?? Number.MAX_SAFE_INTEGER),
    };
  },

  houseRules: ({ attempt }) => attempt.houseRules,
  withHouseRules: (tracker, houseRules) => ({
    ...tracker,
    attempt: withHouseRules(tracker.attempt, houseRules),
  }),

  passTime(tracker, now) {
    const { state: attempt, because } = waitUntil(tracker.attempt, now);
    if (attempt === tracker.attempt) return { tracker };
    if (!because.length) return { tracker: { ...tracker, attempt } };
    return {
      tracker: withLog({ ...tracker, attempt }, now, LAPSED, because),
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
