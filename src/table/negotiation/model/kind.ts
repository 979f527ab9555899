import { dequal } from 'dequal/lite';
import { inForce } from '@/rules/house-rules.ts';
import { restart, start, status, STATUS_WORDS } from '@/rules/negotiation/index.ts';
import type { Kind } from '../../tracker/kind.ts';
import { withLog } from '../../tracker/log.ts';
import { entryForPlayers, forPlayers } from './for-players.ts';
import { newNegotiationTracker, USUAL_CHECK, negotiationTracker, type NegotiationTracker } from './schema.ts';
import { MOVES } from './moves.ts';
import { namedNegotiation, onSeated, seatsOf, withParty } from './seats.ts';
import { eventInWords, titleOf, trackedClocks } from './words.ts';
import { cuesOn } from '../../tracker/cues.ts';
import { endingOf } from './ending.ts';
import { isLastOfferRefused, LAST_OFFER_REFUSED, standingEntry } from './terms.ts';

export const isPrepared = ({ scene, log }: NegotiationTracker) =>
  !log.some(({ roll }) => roll) && dequal({ ...scene, beforeResize: null }, restart(scene));

function cues({
  scene: {
    rivals: [rival],
    timer,
  },
  written,
  log,
}: NegotiationTracker) {
  return [
    ...(rival
      ? cuesOn(log, {
          list: 'rival',
          cues: written?.rival,
          ...rival.persuasion,
          movedBy: ({ event }) =>
            (event.type === 'check' && event.moved[`rival-persuasion:${rival.id}`]) || 0,
        })
      : []),
    ...(timer
      ? cuesOn(log, {
          list: 'timer',
          cues: written?.timer,
          ...timer,
          movedBy: ({ event }) => Number(event.type === 'timer'),
        })
      : []),
  ];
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
  subtitle: ({ stakes }) => stakes,
  clocks: (tracker, cast) => trackedClocks(namedNegotiation(tracker, cast)),
  seats: ({ scene }) => seatsOf(scene),
  onSeated,
  ending: endingOf,
  cues,
  standingEntry,
  eventInWords,
  forPlayers,
  entryForPlayers,
  houseRules: ({ scene }) => scene.houseRules,
  withHouseRules: (tracker, houseRules) => ({
    ...tracker,
    scene: { ...tracker.scene, houseRules: inForce(houseRules, 'negotiation') },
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
      { ...tracker, scene: restart(tracker.scene), picks: { ...USUAL_CHECK, target: '' }, terms: '' },
      cast,
    ),

  standing(tracker) {
    const current = status(tracker.scene);
    const isRefused = isLastOfferRefused(tracker);
    const goesOn = !isRefused && ['open', 'both-filled', 'out-of-patience'].includes(current);
    const group = isPrepared(tracker) ? 'Prepared' : goesOn ? 'Negotiations' : 'Finished';
    const standing =
      group === 'Prepared' ? 'Not begun' : isRefused ? LAST_OFFER_REFUSED : STATUS_WORDS[current];
    return { group, lead: 'Patience', standing, lapse: null, lapsedAt: null, urgency: 0 };
  },
};
