import { dequal } from 'dequal/lite';
import { inForce } from '@/rules/house-rules.ts';
import { restart, start, status, STATUS_WORDS } from '@/rules/negotiation/index.ts';
import { cueAtFull } from '@/scene/cues.ts';
import { withScene } from '../../tracker/scene.ts';
import { fromScene, plannedParty, sceneOf } from './scene.ts';
import type { Kind } from '../../tracker/kind.ts';
import { isRoll, withLog } from '../../tracker/log.ts';
import { entryForPlayers, forPlayers } from './for-players.ts';
import { newNegotiationTracker, USUAL_CHECK, negotiationTracker, type NegotiationTracker } from './schema.ts';
import { MOVES } from './moves.ts';
import { namedNegotiation, onSeated, seatsOf, withParty } from './seats.ts';
import { eventInWords, titleOf, trackedClocks } from './words.ts';
import { cuesOn } from '../../tracker/cues.ts';
import { endingOf } from './ending.ts';
import { isLastOfferRefused, LAST_OFFER_REFUSED, standingEntry } from './terms.ts';

export const isPrepared = ({ negotiation, log }: NegotiationTracker) =>
  !log.some(isRoll) && dequal({ ...negotiation, beforeResize: null }, restart(negotiation));

function cues(tracker: NegotiationTracker) {
  const {
    rivals: [rival],
    timer,
  } = tracker.negotiation;
  const rivalCues =
    rival &&
    cuesOn(tracker, {
      list: 'rival',
      ...rival.persuasion,
      movedBy: ({ event }) =>
        (event.type === 'check' &&
          event.moved.find(({ kind, owner }) => kind === 'rival-persuasion' && owner === rival.id)?.by) ||
        0,
    });
  const timerCues =
    timer &&
    cuesOn(tracker, { list: 'timer', ...timer, movedBy: ({ event }) => Number(event.type === 'timer') });
  return [...(rivalCues ?? []), ...(timerCues ?? [])];
}

export const negotiationKind: Kind<NegotiationTracker> & {
  schema: typeof negotiationTracker;
  moves: typeof MOVES;
} = {
  schema: negotiationTracker,
  moves: MOVES,
  started: 'Started a negotiation',
  isTimed: false,
  title: titleOf,
  sceneOf,
  fromScene,
  clocks: (tracker, cast) => trackedClocks(namedNegotiation(tracker, cast)),
  seats: ({ negotiation }) => seatsOf(negotiation),
  onSeated,
  ending: endingOf,
  cues,
  winningCue: ({ scene }) => cueAtFull(scene.cues, 'terms'),
  standingEntry,
  eventInWords,
  forPlayers,
  entryForPlayers,
  houseRules: ({ negotiation }) => negotiation.houseRules,
  withHouseRules: (tracker, houseRules) => ({
    ...tracker,
    negotiation: { ...tracker.negotiation, houseRules: inForce(houseRules, 'negotiation') },
  }),
  passTime: (tracker) => ({ tracker }),
  shift: (tracker) => tracker,

  begin(head) {
    const { state, because } = start({ houseRules: head.houseRules });
    return withLog(
      withParty(newNegotiationTracker(state), head.cast),
      head.now,
      { type: 'begin', from: 'table' },
      because,
    );
  },

  restart: (tracker, cast) =>
    withParty(
      {
        ...withScene(tracker, { party: plannedParty(tracker) }),
        negotiation: restart(tracker.negotiation),
        picks: { ...USUAL_CHECK, target: '' },
        terms: '',
      },
      cast,
    ),

  standing(tracker) {
    const current = status(tracker.negotiation);
    const isRefused = isLastOfferRefused(tracker);
    const goesOn = !isRefused && ['open', 'both-filled', 'out-of-patience'].includes(current);
    const group = isPrepared(tracker) ? 'Prepared' : goesOn ? 'Negotiations' : 'Finished';
    const standing =
      group === 'Prepared' ? 'Not begun' : isRefused ? LAST_OFFER_REFUSED : STATUS_WORDS[current];
    return { group, lead: 'Patience', standing, lapse: null, lapsedAt: null, urgency: 0 };
  },
};
