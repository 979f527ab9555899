import { expect, test } from 'vitest';
import { waitLeft } from '@/rules/influence/index.ts';
import { travel } from '@/table/model/history.ts';
import { publicTrackers } from '@/table/players/public-trackers.ts';
import { typedBetween } from '@/table/typing.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { checkBy, fixture, table } from '../helpers.ts';
import { browser, failWrites } from './browser.ts';

const { storage, states, later } = fixture('played-v1');

/** What the fixture noted of each state. */
const summaryOf = ({ head, trackers }) => ({
  now: head.now,
  trackers: trackers.map(({ notes, log, scene, target, attempt }) => [
    notes,
    log.length,
    ...(scene
      ? [...scene.targets.map(({ name, patience }) => [name, patience.filled]), scene.offer?.terms ?? null]
      : [target, attempt.approach, attempt.clock.filled, attempt.setAside?.clock.filled ?? 0]),
  ]),
});

const playOnInOldTab = (items) => Object.entries(later).forEach(([key, text]) => items.set(key, text));

test('hidden clocks, picks, set-aside clocks and waits come through', async () => {
  const [campaign] = (await browser(storage).openTab()).campaigns();
  const [trial, elias, mara] = campaign.trackers;
  expect(publicTrackers(campaign)).toMatchObject([{ title: 'Negotiation with Brann' }]);
  expect(JSON.stringify(publicTrackers(campaign))).not.toContain('spy');
  expect(trial.scene.targets.find(({ id }) => id === trial.picks.target).name).toBe('Brann');
  expect(elias.attempt.setAside).toMatchObject({
    clock: { filled: 1 },
    trickDiscovered: true,
    lastActionAt: 0,
  });
  expect(waitLeft(elias.attempt, campaign.head.now)).toBe(23 * 60);
  expect(mara).toMatchObject({ hidden: ['persuasion'], attempt: { monthFrom: campaign.head.now } });
});

test('Redo and Undo pass through the states that version 1 did', async () => {
  let { campaign } = table((await browser(storage).openTab()).campaigns()[0])
    .travel('redo')
    .travel('redo');
  const seen = [summaryOf(campaign)];
  while (campaign.history.undo.length) seen.push(summaryOf((campaign = travel(campaign, 'undo').campaign)));
  expect(seen).toEqual(states);
});

test('a migration that is interrupted, or run by two tabs at once, loses and repeats nothing', async () => {
  const expected = (await browser(storage).openTab()).campaigns();
  const { openTab, items } = browser(storage);
  const mend = failWrites('UnknownError', (_, store) => store === 'statuses');
  const stuck = await openTab();
  expect([stuck.state.trouble, stuck.campaigns()]).toEqual(['blocked', expected]);
  mend();
  for (const tab of await Promise.all([openTab(), openTab()])) expect(tab.campaigns()).toEqual(expected);
  expect(Object.fromEntries(items)).toEqual(storage);
});

test('what a tab on the old version goes on to do is brought over, once', async () => {
  const { openTab, items } = browser(storage);
  const tab = await openTab();
  tab.move('typeNotes', typedBetween(tab.tracker().notes, `First: ${tab.tracker().notes}`));
  await tab.sync();
  const logged = tab.tracker().log.length;
  playOnInOldTab(items);
  await tab.wake();
  const { trackers } = (await openTab()).campaigns()[0];
  expect(trackers).toHaveLength(4);
  expect(trackers[0].notes).toMatch(/^First: Brann lies[^]*Ask why\.$/);
  expect([trackers[0].log.length, trackers[0].scene.targets[1].patience.filled]).toEqual([logged + 1, 2]);
});

test('a scene that both versions have played on is kept both ways', async () => {
  const { openTab, items } = browser(storage);
  const tab = await openTab();
  tab.move('check', checkBy());
  await tab.sync();
  playOnInOldTab(items);
  await tab.wake();
  const patience = [0, 1].map((index) =>
    tab.tracker(index).scene.targets.map((target) => target.patience.filled),
  );
  expect(patience).toEqual([
    [1, 1],
    [0, 2],
  ]);
});

test('a deleted campaign leaves nothing behind, and does not come back', async () => {
  const { openTab, items } = browser(storage);
  const tab = await openTab();
  tab.remove(tab.campaigns()[0].head.id, 'delete');
  await tab.sync();
  expect([items.size, (await openTab()).campaigns()]).toEqual([0, []]);
});

test('damage to the old copy, after it was migrated, changes nothing', async () => {
  const { openTab, items } = browser(storage);
  const campaigns = (await openTab()).campaigns();
  for (const [key, text] of [...items].slice(0, 2)) items.set(key, text.slice(1));
  expect((await openTab()).campaigns()).toEqual(campaigns);
});

test('the cast is built from the names in the trackers, and old logs know their rolls and edits', async () => {
  const [{ head, trackers }] = (await browser(storage).openTab()).campaigns();
  const npcs = head.cast.filter(({ role }) => role === 'npc');
  expect(npcs.map(({ name }) => name)).toEqual(expect.arrayContaining(['Brann', 'Elias', 'Mara']));
  expect(npcs.find(({ id }) => id === trackers[1].roles.target).name).toBe('Elias');
  for (const mark of ['roll', 'isEdit']) expect(trackers[0].log.some((entry) => entry[mark])).toBe(true);
});

test('attempts that shared a wait open apart, each with the wait that it showed', () => {
  const backup = JSON.parse(fixture('saves-v1').backup);
  const [{ head, trackers }] = backup.data.campaigns;
  const first = trackers.find(({ attempt }) => attempt);
  const twin = (id, weight, size) => ({
    ...first,
    id,
    order: 99,
    target: first.target.toUpperCase(),
    attempt: { ...first.attempt, weight, clock: { size, filled: 0 }, lastActionAt: null },
  });
  trackers.push(twin('small', 'existential', 0), twin('large', 'trivial', 8));
  const [campaign] = readIncoming(JSON.stringify(backup), '').value.campaigns;
  const attempts = campaign.trackers.filter(({ attempt }) => attempt);
  const shown = waitLeft(first.attempt, head.now);
  expect(shown).toBeGreaterThan(0);
  expect(attempts.map(({ attempt }) => waitLeft(attempt, head.now))).toEqual([shown, shown, shown]);
  const gm = Object.assign(table(campaign), { trackerId: 'small' });
  expect(gm.skip(shown).roll().tracker.attempt.status).toBe('complies');
});
