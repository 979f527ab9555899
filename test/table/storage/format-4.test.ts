import { expect, test } from 'vitest';
import { sceneInFile } from '@/scene/file.ts';
import { sceneInLink } from '@/scene/link.ts';
import { rollInPlay } from '@/table/influence/model/scene.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { readPlayersLink } from '@/table/storage/players-link.ts';
import { readLink } from '@/table/storage/read-incoming.ts';
import { fixture, playersGet, sharedBy, table } from '../helpers.ts';
import { browserAsLeft, withoutLineIds } from './browser.ts';

const played = fixture('played-v4');
const campaignsIn = (backup) => readIncoming(backup, '').value.campaigns;
const packedIn = (link) => link.split('#tracker=')[1];

const [campaign] = campaignsIn(played.backup);
const [trial, con, mule] = campaign.trackers;

test.each([
  ['trial', trial],
  ['con', con],
])(
  'the %s’s scene is the one that its release shared, whose file and link still open',
  async (name, tracker) => {
    const { file, link } = played.scenes[name];
    const scene = sharedBy({ tracker, campaign });
    expect(sceneInFile(file).value).toEqual(scene);
    expect((await sceneInLink(new URL(link).hash)).value).toEqual(scene);
  },
);

test('the players get what they got, and notes, drafts and the next roll are as they were', () => {
  const essence = ({ title, clocks, targets, round }) => ({ title, clocks, targets, round });
  expect(playersGet(campaign).map(essence)).toEqual(played.playersGot.map(essence));
  expect(JSON.stringify(playersGet(campaign))).not.toMatch(/Crake|Timer/);
  expect([trial.log.flatMap(({ note }) => note ?? []), trial.terms, trial.notes]).toEqual([
    ['The gallery cheers', 'A bell tolls'],
    'Half typed',
    'The clerk did it',
  ]);
  expect(rollInPlay(con)).toMatchObject({ action: 'threaten', secondAbility: 'strength' });
});

test('what a person wanted is in each of their scenes, or else in their notes', () => {
  const wantsIn = (tracker) =>
    sharedBy({ tracker, campaign }).people.find(({ name }) => name === 'Countess Averill').wants;
  expect([con, mule].map(wantsIn)).toEqual(Array(2).fill(expect.stringMatching(/^She wants company/)));
  expect(campaign.head.cast.find(({ name }) => name === 'The ferryman').notes).toBe(
    'Has no scene yet\nWants: A quiet crossing',
  );
});

test('every step can be undone and redone', () => {
  const { undo, redo } = JSON.parse(played.backup).data.campaigns[0].history;
  const gm = table(campaign);
  for (let step = 0; step < undo.length; step++) expect(gm.travel('undo').last.problem).toBeUndefined();
  expect([gm.campaign.trackers, gm.campaign.head.cast]).toEqual([[], []]);
  for (let step = 0; step < undo.length; step++) gm.travel('redo');
  expect([gm.campaign.trackers, gm.campaign.history.redo.length]).toEqual([campaign.trackers, redo.length]);
});

test('the saves open with their outbox played as that release played it, and are stored again whole', async () => {
  const { openTab, items } = await browserAsLeft(played);
  // The ferryman joins a scene in the outbox, when what he wants is in his notes already.
  // An edit that is played today also says what it changed.
  const comparable = (campaigns) =>
    JSON.parse(
      JSON.stringify(campaigns.map(withoutLineIds).sort((a, b) => a.head.name.localeCompare(b.head.name)))
        .replace('\\nWants: A quiet crossing', '')
        .replace('Sized the clock as severe', 'Sized the clock'),
    );
  for (const tab of [await openTab(), await openTab()])
    expect(comparable(tab.campaigns())).toEqual(comparable(campaignsIn(played.backupWithJournal)));
  expect([...items.keys()].join()).not.toContain('journal');
});

test('its links open', async () => {
  const { value } = await readLink(packedIn(played.sceneLink));
  expect(value.tracker.scene).toEqual(trial.scene);
  expect((await readPlayersLink(packedIn(played.playersLink))).value).toEqual({ cards: played.playersGot });
});
