import { expect, test } from 'vitest';
import { readIncoming } from '@/table/storage/incoming.ts';
import { readPlayersLink } from '@/table/storage/players-link.ts';
import { readLink } from '@/table/storage/read-incoming.ts';
import { fixture, moveOn, playersGet, table } from '../helpers.ts';
import { browserAsLeft, withoutLineIds } from './browser.ts';

const played = fixture('played-v3');
const campaignIn = (backup) => readIncoming(backup, '').value.campaigns[0];
const packedIn = (link) => link.split('#tracker=')[1];

test('a backup opens with its scenes and play, and every step of it can be undone and redone', () => {
  const [campaign] = readIncoming(played.backup, '').value.campaigns;
  const [old] = JSON.parse(played.backup).data.campaigns;
  expect([campaign.head, campaign.lineage, campaign.history.undo.length]).toEqual([
    old.head,
    old.lineage,
    old.history.undo.length,
  ]);
  expect(
    campaign.trackers.map((one) => [
      one.scene.stakes,
      one.scene.cues.map(({ text }) => text),
      one.negotiation,
      one.attempt,
      one.notes,
      one.log.length,
    ]),
  ).toEqual(
    old.trackers.map((one) => [
      one.stakes ?? one.outcome,
      Object.values(one.prepared ?? {}),
      one.scene,
      one.attempt,
      one.notes,
      one.log.length,
    ]),
  );
  const gm = table(campaign);
  while (gm.campaign.history.undo.length) expect(gm.travel('undo').last.problem).toBeUndefined();
  expect(gm.campaign.trackers).toEqual([]);
  while (gm.campaign.history.undo.length < campaign.history.undo.length) gm.travel('redo');
  expect(gm.campaign.trackers).toEqual(campaign.trackers);
});

test('the saves open with their journal played as that release played it, and are stored again whole', async () => {
  const { openTab, items } = await browserAsLeft(played);
  const expected = withoutLineIds(campaignIn(played.backupWithJournal));
  for (const tab of [await openTab(), await openTab()])
    expect(tab.campaigns().map(withoutLineIds)).toEqual([expected]);
  expect([...items.keys()].join()).not.toContain('journal');
});

test('what its outbox hid a clock or a seat at a time is hidden', async () => {
  const [key, text] = Object.entries(played.local).find(([name]) => name.includes('journal'));
  const outbox = JSON.parse(text);
  const [first] = outbox.data;
  outbox.data = [
    ['target-0', false],
    ['patience:target-0', true],
    ['persuasion', false],
  ].map(([id, visible], at) => ({
    ...first,
    number: first.number + at,
    command: { type: 'act', action: moveOn(first.command.action.trackerId, 'reveal', { id, visible }) },
  }));
  const { openTab } = await browserAsLeft({ ...played, local: { [key]: JSON.stringify(outbox) } });
  expect(playersGet((await openTab()).campaigns()[0])[0]).toMatchObject({ targets: [], clocks: [] });
});

test('its links open', async () => {
  const [scene, attempt] = await Promise.all(
    [played.sceneLink, played.attemptLink].map(packedIn).map(readLink),
  );
  expect(scene.value.tracker.negotiation.persuasion).toEqual({ size: 5, filled: 2 });
  expect(attempt.value.tracker.attempt.clock).toEqual({ size: 8, filled: 3 });
  expect((await readPlayersLink(packedIn(played.playersLink))).value.cards).toMatchObject([
    { title: 'The trial of the drowned bell', clocks: [{ role: 'patience' }, { role: 'persuasion' }] },
  ]);
});
