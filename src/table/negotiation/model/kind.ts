import { dequal } from 'dequal/lite';
import { inForce } from '@/rules/house-rules.ts';
import { pendingOffer, restart, start, STATUS_WORDS } from '@/rules/negotiation/index.ts';
import { cueAtFull } from '@/scene/cues.ts';
import { withScene } from '../../tracker/scene.ts';
import { fromScene, plannedParty, sceneOf } from './scene.ts';
import type { Kind } from '../../tracker/kind.ts';
import { isPlay, withLog } from '../../tracker/log.ts';
import { forPlayers } from './for-players.ts';
import { entriesForPlayers } from './story-for-players.ts';
import { newNegotiationTracker, USUAL_CHECK, negotiationTracker, type NegotiationTracker } from './schema.ts';
import { MOVES } from './moves.ts';
import { namedNegotiation, onSeated, seatsOf, withParty } from './seats.ts';
import { eventInWords, titleOf, trackedClocks } from './words.ts';
import { cuesOn } from '../../tracker/cues.ts';
import { endingOf, headlineOf } from './ending.ts';
import { standingEntry } from './terms.ts';

export const isPrepared = ({ negotiation, log }: NegotiationTracker) =>
  !log.some((entry) => isPlay(entry) && entry.event.type !== 'told') &&
  dequal({ ...negotiation, beforeResize: null }, restart(negotiation));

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
  entriesForPlayers,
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

  standing(tracker, setting) {
    const unhurried = { lapse: null, lapsedAt: null };
    const { negotiation } = tracker;
    const ending = endingOf(tracker, setting);
    if (ending) return { group: 'Finished', standing: ending.headline, ...unhurried };
    if (isPrepared(tracker)) return { group: 'Prepared', standing: 'Not begun', ...unhurried };
    const headline = headlineOf(namedNegotiation(tracker, setting.head.cast));
    const parts = [
      headline === STATUS_WORDS.open && negotiation.pcs.length ? `Round ${negotiation.round}` : headline,
      pendingOffer(negotiation) && 'an offer stands',
    ];
    return { group: 'In play', standing: parts.filter(Boolean).join(' · '), ...unhurried };
  },
};
