import { dequal } from 'dequal/lite';
import { inForce } from '@/rules/house-rules.ts';
import { restart, start, status, STATUS_WORDS } from '@/rules/negotiation/index.ts';
import type { Kind } from '../tracker/kind.ts';
import { withLog } from '../tracker/log.ts';
import { forPlayers } from './for-players.ts';
import { seatsOf, withName, withParty } from './seats.ts';
import { newSceneTracker, USUAL_CHECK, type SceneTracker } from './schema.ts';
import { titleOf, trackedClocks } from './words.ts';

const isPrepared = ({ scene, log }: SceneTracker) =>
  !log.some(({ roll }) => roll) && dequal({ ...scene, beforeResize: null }, restart(scene));

export const negotiation: Kind<SceneTracker> = {
  started: 'Started a negotiation',
  isTimed: false,
  title: titleOf,
  subtitle: () => '',
  clocks: ({ scene }) => trackedClocks(scene),
  switches: ({ scene }) => trackedClocks(scene).map(({ id, name }) => ({ id, name, hides: [id] })),
  forPlayers,
  seats: seatsOf,
  withName,
  meet: (tracker, _, member) => [tracker, member],
  houseRules: ({ scene }) => scene.houseRules,
  withHouseRules: (tracker, houseRules) => ({
    ...tracker,
    scene: { ...tracker.scene, houseRules: inForce(houseRules, 'negotiation') },
  }),
  passTime: (tracker) => ({ tracker }),
  shift: (tracker) => tracker,

  begin(head) {
    const { state, because } = start({ houseRules: head.houseRules });
    return withLog(withParty(newSceneTracker(state), head), head.now, 'The scene is set', because);
  },

  restart: (tracker) => ({
    ...tracker,
    scene: restart(tracker.scene),
    picks: { ...USUAL_CHECK, target: '' },
    terms: '',
    secretOffer: null,
    lastSeen: null,
  }),

  standing(tracker) {
    const current = status(tracker.scene);
    const goesOn = ['open', 'both-filled', 'out-of-patience'].includes(current);
    const group = isPrepared(tracker) ? 'Prepared' : goesOn ? 'Negotiations' : 'Finished';
    const standing = group === 'Prepared' ? 'Not begun' : STATUS_WORDS[current];
    return { group, lead: 'Patience', standing, lapse: null, lapsedAt: null, urgency: 0 };
  },
};
