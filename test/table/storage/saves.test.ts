import { arrivalOf } from '@/table/storage/arrival.ts';
import { deleteDB, openDB } from 'idb';
import { expect, test } from 'vitest';
import { newCampaign } from '@/table/model/campaign.ts';
import { replay } from '@/table/storage/outbox.ts';
import { NOTHING_SAVED } from '@/table/storage/saved-campaign.ts';
import { checkBy, table } from '../helpers.ts';
import { browser, failWrites, troublesOf } from './browser.ts';

const DATABASE = 'parley:/:table';

async function withScene() {
  const { openTab, items } = browser();
  const tab = await openTab();
  await tab.add(
    table().start('negotiation').move('resizeClock', { clock: 'patience:target-0', size: 24 }).campaign,
  );
  return { openTab, items, tab };
}

const patience = (tab) => tab.tracker().negotiation.targets[0].patience.filled;
const addNote = (tab, text) => tab.move('setNotes', tab.tracker().notes + text);

test('two tabs that tap at once lose nothing', async () => {
  const { openTab, tab } = await withScene();
  const tabs = [tab, await openTab()];
  for (let round = 0; round < 10; round++) {
    for (const each of tabs) each.move('check', checkBy());
    if (round % 3 === 0) await Promise.all(tabs.map((each) => each.sync()));
  }
  for (const each of [...tabs, await openTab()]) {
    await each.wake();
    expect(patience(each)).toBe(20);
  }
});

test('the later edit of a field wins, and Undo has the earlier', async () => {
  const { openTab, tab } = await withScene();
  const other = await openTab();
  addNote(tab, '70');
  addNote(other, '60');
  for (const each of [tab, other]) await each.sync();
  const [campaign] = (await openTab()).campaigns();
  expect(
    [campaign, table(campaign).travel('undo').campaign].map(({ trackers }) => trackers[0].notes),
  ).toEqual(['60', '70']);
});

test('a tap that another tab’s has made illegal is reported', async () => {
  const { openTab, tab } = await withScene();
  const other = await openTab();
  other.move('fillClock', { clock: 'patience:target-0', filled: 24 });
  await other.sync();
  tab.move('check', checkBy());
  await tab.sync();
  expect(tab.reports).toMatchObject([{ refusal: { because: { rule: 'negotiation/out-of-patience' } } }]);
});

test('what a tab had not stored is stored once, by the next tab or by itself', async () => {
  const { openTab, items, tab } = await withScene();
  tab.move('check', checkBy());
  const journal = [...items];
  expect(patience(await openTab())).toBe(1);
  expect(items.size).toBe(0);
  await tab.sync();
  for (const [key, text] of journal) items.set(key, text);
  expect([tab, await openTab()].map(patience)).toEqual([1, 1]);
});

test.each([
  ['QuotaExceededError', 'full'],
  ['UnknownError', 'failed'],
])('while writes fail with %s the GM plays on, and then it catches up', async (name, trouble) => {
  const { openTab, items, tab } = await withScene();
  const mend = failWrites(name, (_, store) => store === 'statuses');
  for (const filled of [1, 2]) {
    tab.move('check', checkBy());
    await tab.sync();
    expect([troublesOf(tab), patience(tab), patience(await openTab())]).toEqual([[trouble], filled, filled]);
  }
  mend();
  await tab.sync();
  expect([troublesOf(tab), items.size, patience(await openTab())]).toEqual([[], 0, 2]);
  expect(tab.campaigns()[0].history.undo).toHaveLength(4);
});

test('while storage is full, every state that is published says so, through each retry', async () => {
  const { tab } = await withScene();
  const mend = failWrites('QuotaExceededError');
  tab.move('check', checkBy());
  await tab.runTimers();
  tab.published.length = 0;
  for (let retry = 0; retry < 3; retry++) await tab.runTimers();
  tab.move('check', checkBy());
  await tab.wake();
  expect(tab.published.length).toBeGreaterThan(6);
  for (const state of tab.published) expect(troublesOf({ state })).toEqual(['full']);
  mend();
  await tab.runTimers();
  expect([troublesOf(tab), tab.hasUnsaved(), patience(tab)]).toEqual([[], false, 2]);
});

test('play that waits on an unreadable campaign is not passed over by a later entry', () => {
  const { campaign } = table();
  const status = { ...NOTHING_SAVED.status, epoch: 'e' };
  const entries = [
    { type: 'act', action: { id: 'skip', type: 'time', change: { skip: 60 } } },
    { type: 'open' },
  ].map((command, at) => ({ tab: 'tab', number: at + 1, at, campaignId: 'c', epoch: 'e', command }));
  const { saved } = replay({ ...NOTHING_SAVED, status, unreadable: ['c'] }, entries);
  expect(replay({ ...saved, campaign, unreadable: [] }, entries).saved.campaign.head.now).toBe(60);
});

test('history gives way to real data, and a deletion goes through while the rest cannot', async () => {
  const { openTab, tab } = await withScene();
  await tab.add(newCampaign('old', 'Old'));
  failWrites('QuotaExceededError', (text) => /"patches"|too much/.test(text));
  addNote(tab, 'precious');
  await tab.sync();
  expect((await openTab()).campaigns()[0]).toMatchObject({
    trackers: [{ notes: 'precious' }],
    history: { undo: [] },
  });
  expect(tab.reports).toEqual([{ notice: expect.stringContaining('undo history was cleared') }]);

  addNote(tab, 'too much');
  tab.enter('old', { type: 'delete' });
  await tab.sync();
  expect(troublesOf(tab)).toEqual(['full']);
  expect(await (await openDB(DATABASE)).getAllKeys('records')).not.toContain('old');
});

test('an import that cannot be stored is not shown, and leaves other saving alone', async () => {
  const { openTab, tab } = await withScene();
  failWrites('QuotaExceededError', (text) => /Huge/.test(text));
  tab.move('check', checkBy());
  expect(await tab.add(newCampaign('huge', 'Huge'))).toEqual({ id: 'huge', trouble: 'full' });
  await tab.sync();
  expect([troublesOf(tab), tab.campaigns().length, patience(await openTab())]).toEqual([[], 1, 1]);
});

test('when the browser clears the saves, a tab keeps its copy even after an older one is imported', async () => {
  const { openTab, tab } = await withScene();
  const [older] = tab.campaigns();
  tab.move('check', checkBy());
  await tab.sync();
  await deleteDB(DATABASE);
  await (await openTab()).add(older);
  await tab.wake();
  const [ours] = tab.state.stranded;
  expect(arrivalOf(ours, tab.state.saves).standing).toBe('ahead');
  await tab.update(tab.campaigns()[0], ours);
  expect([tab.state.stranded, patience(await openTab())]).toEqual([[], 1]);
});

test('a tap just after the saves are cleared, with a second tab opening at once, loses nothing', async () => {
  const { openTab, items, tab } = await withScene();
  await deleteDB(DATABASE);
  items.clear();
  tab.move('check', checkBy());
  await Promise.all([openTab(), tab.wake()]);
  await tab.wake();
  expect(tab.state.stranded).toMatchObject([
    { trackers: [{ negotiation: { targets: [{ patience: { filled: 1 } }] } }] },
  ]);
});

test('a status or a record that cannot be read is one campaign’s trouble alone', async () => {
  const { openTab, tab } = await withScene();
  await tab.add(newCampaign('other', 'Other'));
  const database = await openDB(DATABASE);
  await database.put('statuses', 7, 'c');
  await database.put('records', { no: 'text' }, 'other');
  database.close();
  const { state, campaigns } = await openTab();
  expect([state.unread, campaigns().map(({ head }) => head.id), state.saves.get('other').unreadable]).toEqual(
    [null, ['c'], expect.arrayContaining(['other'])],
  );
});

test('a database that a newer version has upgraded is named as that', async () => {
  const { tab } = await withScene();
  (await openDB(DATABASE, 2)).close();
  await tab.wake();
  expect([tab.state.unread, tab.campaigns().length]).toEqual(['newer', 1]);
});

test('a campaign that another tab deleted is not taken for a cleared one', async () => {
  const { openTab, tab } = await withScene();
  const other = await openTab();
  other.enter('c', { type: 'delete' });
  await other.sync();
  await tab.sync('c');
  expect([tab.campaigns(), tab.state.stranded]).toEqual([[], []]);
});

test('whichever character a campaign’s own record loses, its trackers open and the text is kept', async () => {
  const { openTab, tab } = await withScene();
  const database = await openDB(DATABASE);
  const whole = await database.get('records', 'c');
  for (let at = 0; at < whole.length; at++) {
    await database.put('records', whole.slice(0, at) + whole.slice(at + 1), 'c');
    expect((await openTab()).tracker()).toEqual(tab.tracker());
  }
  const recovered = await openTab();
  recovered.enterAction(recovered.campaigns()[0], { type: 'time', id: 'skip', change: { skip: 60 } });
  await recovered.sync();
  const { campaign, records, unreadable } = (await openTab()).state.saves.get('c');
  expect(campaign.head).toMatchObject({ name: 'Test', now: 60 });
  expect(unreadable.map((key) => records.get(key))).toEqual([whole.slice(0, -1)]);
});
