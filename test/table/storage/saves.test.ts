import { deleteDB, openDB } from 'idb';
import { expect, test } from 'vitest';
import { newCampaign } from '@/table/model/campaign.ts';
import { typedBetween } from '@/table/typing.ts';
import { checkBy, table } from '../helpers.ts';
import { browser, failWrites } from './browser.ts';

const DATABASE = 'parley:/:table';

async function withScene() {
  const { openTab, items } = browser();
  const tab = await openTab();
  await tab.add([
    table().start('negotiation').move('resizeClock', { clock: 'patience:target-0', size: 24 }).campaign,
  ]);
  return { openTab, items, tab };
}

const patience = (tab) => tab.tracker().scene.targets[0].patience.filled;
const addNote = (tab, text) =>
  tab.move('typeNotes', typedBetween(tab.tracker().notes, tab.tracker().notes + text));

test('two tabs that tap and type at once lose nothing', async () => {
  const { openTab, tab } = await withScene();
  const tabs = [tab, await openTab()];
  for (let round = 0; round < 10; round++) {
    for (const [index, each] of tabs.entries()) {
      each.move('check', checkBy());
      addNote(each, 'ab'[index]);
    }
    if (round % 3 === 0) await Promise.all(tabs.map((each) => each.sync()));
  }
  for (const each of [...tabs, await openTab()]) {
    await each.sync();
    expect(patience(each)).toBe(20);
    expect([...each.tracker().notes].sort().join('')).toBe('a'.repeat(10) + 'b'.repeat(10));
  }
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
  ['UnknownError', 'blocked'],
])('while writes fail with %s the GM plays on, and then it catches up', async (name, trouble) => {
  const { openTab, items, tab } = await withScene();
  const mend = failWrites(name, (_, store) => store === 'statuses');
  for (const filled of [1, 2]) {
    tab.move('check', checkBy());
    await tab.sync();
    expect([tab.state.trouble, patience(tab)]).toEqual([trouble, filled]);
  }
  mend();
  await tab.sync();
  expect([tab.state.trouble, items.size, patience(await openTab())]).toEqual([null, 0, 2]);
  expect(tab.campaigns()[0].history.undo).toHaveLength(4);
});

test('history gives way to real data, and a deletion goes through while the rest cannot', async () => {
  const { openTab, tab } = await withScene();
  await tab.add([newCampaign('old', 'Old')]);
  failWrites('QuotaExceededError', (text) => /"patches"|too much/.test(text));
  addNote(tab, 'precious');
  await tab.sync();
  expect((await openTab()).campaigns()[0]).toMatchObject({
    trackers: [{ notes: 'precious' }],
    history: { undo: [] },
  });
  expect(tab.reports).toEqual([{ notice: expect.stringContaining('undo history was cleared') }]);

  addNote(tab, 'too much');
  tab.remove('old', 'delete');
  await tab.sync();
  expect(tab.state.trouble).toBe('full');
  expect(await (await openDB(DATABASE)).getAllKeys('records')).not.toContain('old');
});

test('an import is all or nothing, tells other tabs once, and leaves other saving alone', async () => {
  const { openTab, tab } = await withScene();
  const campaigns = ['One', 'Huge'].map((name) => newCampaign(name, name));
  const mend = failWrites('QuotaExceededError', (text) => /Huge/.test(text));
  tab.move('check', checkBy());
  expect(await tab.add(campaigns)).toBe('full');
  await tab.sync();
  expect([tab.state.trouble, (await openTab()).campaigns().length]).toEqual([null, 1]);
  mend();
  tab.told = 0;
  expect([await tab.add(campaigns), tab.told, (await openTab()).campaigns().length]).toEqual([null, 1, 3]);
});

test('when the browser clears the saves, each tab keeps its copy and can save it again', async () => {
  const { openTab, tab } = await withScene();
  const [other, idle] = [await openTab(), await openTab()];
  await deleteDB(DATABASE);
  for (const each of [tab, other, idle]) await each.sync();
  tab.move('check', checkBy());
  addNote(other, 'only here');
  for (const each of [tab, other]) await each.sync();
  expect([tab.state.saves.get('c').isCleared, (await openTab()).campaigns()]).toEqual([true, []]);

  tab.send('c', { type: 'create', campaign: tab.campaigns()[0] });
  expect(tab.state.cleared).toHaveLength(1);
  // As if it were reloaded at once.
  expect(patience(await openTab())).toBe(1);
  for (const each of [tab, other, idle]) await each.sync();
  for (const each of [tab, idle]) expect([each.state.cleared, patience(each)]).toEqual([[], 1]);
  expect(other.campaigns().map(({ trackers }) => trackers[0].notes)).toEqual(['', 'only here']);
});

test('a campaign that another tab deleted is not taken for a cleared one', async () => {
  const { openTab, tab } = await withScene();
  const other = await openTab();
  other.remove('c', 'delete');
  await other.sync();
  await tab.sync();
  expect(tab.campaigns()).toEqual([]);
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
  recovered.act(recovered.campaigns()[0], { type: 'time', id: 'skip', change: { skip: 60 } });
  await recovered.sync();
  const { campaign, records, unreadable } = (await openTab()).state.saves.get('c');
  expect(campaign.head).toMatchObject({ name: 'Test', now: 60 });
  expect(unreadable.map((key) => records.get(key))).toEqual([whole.slice(0, -1)]);
});
