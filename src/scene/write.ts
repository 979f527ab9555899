// Makes the keys of a file or a link from a scene. It is the opposite of read.ts.
import { cueListsOf } from './cue-lists.ts';
import { numberOf, textAt } from './cues.ts';
import { LAST } from './keys.ts';
import { partyQuery } from './party.ts';
import { playing, type NegotiationScene, type WrittenScene } from './scene.ts';

/** Removes every empty text, list and object. The reader fills them in again as defaults. */
function compact(value: unknown): unknown {
  if (typeof value === 'string') return value.trim() || undefined;
  if (!value || typeof value !== 'object') return value;
  const kept = Object.entries(value)
    .map(([key, item]) => [key, compact(item)])
    .filter(([, item]) => item !== undefined);
  if (!kept.length) return undefined;
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

/** The first Target's and rival's sizes go under `clocks`. Anyone else's are written only where they differ. */
function negotiationKeys(scene: NegotiationScene) {
  const patience = playing(scene, 'target')[0]?.patience;
  const rival = playing(scene, 'rival')[0]?.persuasion;
  return {
    people: scene.people.map((one) => ({
      name: one.name,
      part: one.part,
      wants: one.wants,
      patience: one.part === 'target' && one.patience === patience ? undefined : one.patience,
      persuasion: one.persuasion === rival ? undefined : one.persuasion,
    })),
    clocks: {
      patience,
      persuasion: scene.clocks.persuasion,
      rival,
      timer: scene.clocks.timer,
      why: scene.why,
    },
  };
}

/** The cues as a GM would type them. A cue written for the clock's present size gets "2" instead of "2/5". */
const cueKeys = (scene: WrittenScene) =>
  cueListsOf(scene).map(({ id, size }) => [
    id,
    Object.fromEntries([
      ...scene.cues.flatMap((cue) =>
        cue.on === id ? [[cue.of === size ? cue.at : numberOf(cue), cue.text]] : [],
      ),
      [LAST, id === 'terms' ? textAt(scene.cues, { on: 'last-offer' }) : ''],
    ]),
  ]);

export function keysOf(scene: WrittenScene) {
  const { game, title, summary, order, aliases, stakes, situation, cues, play } = scene;
  return compact({
    ...{ game, title, summary, order, aliases, stakes, situation },
    opening: textAt(cues, { on: 'opening' }),
    ...Object.fromEntries([...partyQuery(scene.party)].map(([name, text]) => [name, Number(text)])),
    ...(scene.game === 'negotiation'
      ? negotiationKeys(scene)
      : {
          people: scene.people,
          clock: { ...scene.clock, why: scene.why },
          roll: { ...scene.roll, why: scene.rollWhy },
        }),
    ...Object.fromEntries(cueKeys(scene)),
    play: play.filter(({ tip }) => tip.trim()),
    failure: textAt(cues, { on: 'failure' }),
  });
}
