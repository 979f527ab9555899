import { newPerson } from '@/table/cast/model/people.ts';
import { suggestionsFor } from '@/table/cast/model/suggestions.ts';
import { readFileSync } from 'node:fs';
import { rollInPlay } from '@/table/influence/model/scene.ts';
import { perform } from '@/table/model/actions.ts';
import { newCampaign } from '@/table/model/campaign.ts';
import { clocksOf, entryInWords, KINDS, sceneOf } from '@/table/model/kinds.ts';
import { hideablesOf } from '@/table/model/visibility.ts';
import { publicTrackers } from '@/table/players/public-trackers.ts';
import { asReceived } from '@/scene/link.ts';
import { sceneInFile } from '@/scene/file.ts';
import { fromScene } from '@/table/model/from-scene.ts';

export const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));

export const SUCCESS = { id: 'success', success: true, performance: 'normal', name: 'Success' };

let lastId = 0;
export const newId = () => `id${++lastId}`;

export const moveOn = (trackerId, move, details) => ({ type: 'move', id: newId(), trackerId, move, details });

export const checkBy = (who = 'party', target = 'target-0') => ({
  who,
  aim: 'fill',
  target,
  roll: SUCCESS,
  amounts: {},
});

/** A campaign to play on. Moves go to the tracker that was started last. */
export function table(campaign = newCampaign('c', 'Test')) {
  const gm = {
    campaign,
    trackerId: '',
    last: undefined,
    get tracker() {
      return gm.campaign.trackers.find(({ id }) => id === gm.trackerId);
    },
    act(action) {
      gm.last = perform(gm.campaign, { id: newId(), ...action });
      gm.campaign = gm.last.campaign;
      return gm;
    },
    start(kind) {
      gm.trackerId = newId();
      return gm.act({
        type: 'add',
        id: gm.trackerId,
        label: 'Started',
        tracker: KINDS[kind].begin(gm.campaign.head),
      });
    },
    move: (move, details) => gm.act(moveOn(gm.trackerId, move, details)),
    type: (id, text) => (id === 'terms' ? gm.move('writeTerms', text) : gm.move('writeText', { id, text })),
    cue: (on, text, at = undefined, of = undefined) =>
      gm.move('writeCue', { on, ...(at !== undefined && { at }), ...(of && { of }), text }),
    /** Gives a seat to whoever the picker takes that name to mean. */
    name(seatId, text) {
      const [known] = suggestionsFor(text, gm.campaign.head.cast, []).named;
      return gm.move('seat', {
        seatId,
        person: known ?? newPerson(newId(), text, seatId.startsWith('pc') ? 'pc' : 'npc'),
      });
    },
    demand: (target, outcome) => gm.name('target', target).type('stakes', outcome),
    lastSaid: () => entryInWords(gm.tracker, gm.tracker.log.at(-1), gm.campaign.head.cast),
    cast: (change) => gm.act({ type: 'cast', change }),
    member: (name) => gm.campaign.head.cast.find((member) => member.name === name),
    roll: (outcome = 'perfect', pc = undefined) =>
      gm.move('roll', { action: rollInPlay(gm.tracker).action, outcome, override: false, pc }),
    /** Picks Shown, Numbers hidden or Secret on the control that has this seat or clock. */
    see(id, to) {
      const control = hideablesOf(gm.tracker).find(({ seats, clocks }) => [...seats, ...clocks].includes(id));
      return gm.move('setVisibility', { id: control.id, to });
    },
    /** Makes a seat secret, or hides a clock's numbers. */
    hide: (id) =>
      gm.see(id, clocksOf(gm.tracker).some((clock) => clock.id === id) ? 'numbers-hidden' : 'secret'),
    skip: (skip) => gm.act({ type: 'time', change: { skip } }),
    travel: (direction) =>
      gm.act({ type: 'travel', direction, stepId: gm.campaign.history[direction].at(-1).id }),
  };
  return gm;
}

/** The view, links and recaps are all made of these. */
export const playersGet = publicTrackers;

export const readyScene = (id) => sceneInFile(readFileSync(`content/scenes/${id}.yaml`, 'utf8')).value;

/** What Share scene sends. */
export const sharedBy = ({ tracker, campaign }) => asReceived(sceneOf(tracker, campaign.head.cast)).value;

export function onTable(scene, gm = table()) {
  gm.trackerId = newId();
  return gm.act({ id: gm.trackerId, type: 'add', label: 'Added', ...fromScene(scene, gm.campaign.head) });
}
