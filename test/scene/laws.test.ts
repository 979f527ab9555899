// The five things that always hold for a scene, over random scenes and random play.
import fc from 'fast-check';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { DAY } from '@/rules/influence/index.ts';
import { placed } from '@/scene/cues.ts';
import { sceneInFile, sceneToFile } from '@/scene/file.ts';
import { sceneAsJson, sceneInLink } from '@/scene/link.ts';
import { keysOf } from '@/scene/write.ts';
import { pack } from '@/share/link-data.ts';
import { newPerson } from '@/table/cast/model/people.ts';
import { cuesDue } from '@/table/model/cues.ts';
import { endingOf } from '@/table/model/endings.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { earnedTerms } from '@/table/negotiation/model/terms.ts';
import { ScenePreview } from '@/table/scene/ScenePreview.tsx';
import { SceneEditor } from '@/table/scene/SceneEditor.tsx';
import { screensOf } from '@/table/screens/kinds.ts';
import { checkBy, newId, onTable, sharedBy, table } from '../table/helpers.ts';
import { cue, moveAtRandom, PLAY, turns, WRITING } from '../table/random-play.ts';
import { negotiationScenes, scenes } from './random-scene.ts';

const withParty = () => table().cast({ do: 'add', person: newPerson('finn', 'Finn', 'pc') });

function ranAgain(gm) {
  const tracker = runAgain(gm.tracker, gm.campaign);
  gm.trackerId = newId();
  return gm.act({ id: gm.trackerId, type: 'add', label: 'Again', tracker });
}

const anyMove = ({ game }) => [...PLAY[game], ...WRITING[game]];

function takeTurn(gm, moves, turn) {
  return turn[1] % 8 ? moveAtRandom(gm, moves, turn) : gm.skip(1 + (turn[2] % 20) * DAY);
}

const played = (scene, list, moves = anyMove(scene)) =>
  list.reduce((gm, turn) => takeTurn(gm, moves, turn), onTable(scene, withParty()));

test('a scene survives any trip', () =>
  fc.assert(
    fc.asyncProperty(scenes, turns, async (written, list) => {
      expect(sharedBy(onTable(written, withParty()))).toEqual(written);
      const gm = played(written, list.slice(0, 15));
      for (const scene of [written, sharedBy(gm)]) {
        expect(sceneInFile(sceneToFile(scene))).toEqual({ ok: true, value: scene });
        expect(await sceneInLink(`#scene=${await pack(sceneAsJson(scene))}`)).toEqual({
          ok: true,
          value: scene,
        });
        expect(sharedBy(onTable(scene))).toEqual(scene);
      }
      const before = sharedBy(gm);
      expect(sharedBy(ranAgain(gm))).toEqual(before);
    }),
    { numRuns: 150 },
  ));

test('play never rewrites it', () =>
  fc.assert(
    fc.property(scenes, turns, (scene, list) => {
      const gm = played(scene, list, PLAY[scene.game]);
      expect([sharedBy(gm), sharedBy(ranAgain(gm))]).toEqual([scene, scene]);
    }),
  ));

/** Each text that the scene sends, with a word of its own in place of what was written. */
function withOwnWords(scene) {
  const words = [];
  const NOT_TEXT = ['game', 'part', 'on', 'approach', 'weight', 'action', 'challenge', 'risk', 'rule'];
  const marked = JSON.parse(JSON.stringify(scene), (key, value) =>
    typeof value === 'string' && value && !NOT_TEXT.includes(key)
      ? `Word${words.push(`Word${words.length + 1}.`)}.`
      : value,
  );
  return { marked, words };
}

test('what is sent is what was shown, and can be changed in the Scene', () =>
  fc.assert(
    fc.asyncProperty(scenes, async (written) => {
      const { marked, words } = withOwnWords(written);
      const gm = onTable(marked);
      const { tracker, campaign } = gm;
      const preview = render(h(ScenePreview, { scene: sharedBy(gm) }));
      const editor = render(
        h(SceneEditor, { tracker, campaign, ...(await screensOf(tracker).loadSceneParts()) }),
      );
      const fields = editor.match(/<input [^>]*>|<textarea[^]*?<\/textarea>/g).join();
      for (const word of words) for (const page of [preview, fields]) expect(page).toContain(word);
      for (const number of Object.values(keysOf(sharedBy(gm))).filter((value) => typeof value === 'number')) {
        expect(preview).toMatch(new RegExp(`[ >]${number}[,<]`));
        expect(fields).toContain(`value="${number}"`);
      }
    }),
    { numRuns: 40 },
  ));

test('any scene can be ended, and then no cue falls due but that ending’s', () =>
  fc.assert(
    fc.property(
      scenes,
      turns,
      turns,
      fc.constantFrom('succeeded', 'failed'),
      (scene, before, after, result) => {
        const gm = played(scene, before);
        const inStory = () => cuesDue(gm.tracker, gm.campaign).inStory.map(({ id }) => id);
        expect(endingOf(gm.move('end', result).tracker, gm.campaign).outcome).toBe(
          result === 'failed' ? 'failure' : 'win',
        );
        const due = inStory();
        const moves = anyMove(scene).filter(
          (move) => !['end', 'writeCue'].includes(move(gm.tracker, 0, 0)[0]),
        );
        for (const turn of after) {
          takeTurn(gm, moves, turn);
          expect(due).toEqual(expect.arrayContaining(inStory()));
        }
      },
    ),
  ));

test('doing better never earns less', () =>
  fc.assert(
    fc.property(negotiationScenes, turns, (scene, list) => {
      const gm = onTable(scene);
      const inOrder = ({ scene: { cues }, negotiation }) =>
        placed(cues, 'terms', negotiation.persuasion?.size).map(({ text }) => text);
      // Each line gets words of its own, to be known by.
      for (const line of gm.tracker.scene.cues) gm.move('writeCue', { ...line, text: newId() });
      const moves = [
        () => ['addPersuasion'],
        () => ['removeClock', 'persuasion'],
        (_, a) => ['resizeClock', { clock: 'persuasion', size: 1 + (a % 8) }],
        (tracker, a) => ['writeCue', { ...cue(tracker, 0, a)[1], text: newId() }],
      ];
      for (const turn of list) {
        const before = inOrder(gm.tracker);
        const after = inOrder(moveAtRandom(gm, moves, turn).tracker);
        expect(after.filter((text) => before.includes(text))).toEqual(
          before.filter((text) => after.includes(text)),
        );
      }
      const ranks = [];
      gm.move('resizeClock', { clock: 'patience:target-0', size: 24 });
      while (ranks.length < 10)
        ranks.push(inOrder(gm.tracker).indexOf(earnedTerms(gm.move('check', checkBy()).tracker)?.text));
      expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
    }),
  ));
