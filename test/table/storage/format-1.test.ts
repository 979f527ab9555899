import { nameIn } from '@/table/cast/model/names.ts';
import { expect, test } from 'vitest';
import { waitLeft } from '@/rules/influence/index.ts';
import { travel } from '@/table/model/history.ts';
import { publicTrackers } from '@/table/players/public-trackers.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { fixture, table } from '../helpers.ts';
import { browser, failWrites, troublesOf } from './browser.ts';

const { storage, states, later } = fixture('played-v1');

/** What the fixture noted of each state. */
const summaryOf = ({ head, trackers }) => ({
  now: head.now,
  trackers: trackers.map(({ notes, log, negotiation, seats, attempt }) => [
    notes,
    log.length,
    ...(negotiation
      ? [
          ...negotiation.targets.map(({ id, patience }) => [nameIn(head.cast, seats[id]), patience.filled]),
          negotiation.offer?.terms ?? null,
        ]
      : [
          nameIn(head.cast, seats.target),
          attempt.approach,
          attempt.clock.filled,
          attempt.setAside?.clock.filled ?? 0,
        ]),
  ]),
});

test('hidden clocks, picks, set-aside clocks and waits come through', async () => {
  const [campaign] = (await browser(storage).openTab()).campaigns();
  const [trial, elias, mara] = campaign.trackers;
  expect(publicTrackers(campaign)).toMatchObject([{ title: 'Negotiation with Brann' }]);
  expect(JSON.stringify(publicTrackers(campaign))).not.toContain('spy');
  expect(nameIn(campaign.head.cast, trial.seats[trial.picks.target])).toBe('Brann');
  expect(elias.attempt.setAside).toMatchObject({
    clock: { filled: 1 },
    trickDiscovered: true,
    lastActionAt: 0,
  });
  expect(waitLeft(elias.attempt, campaign.head.now)).toBe(23 * 60);
  expect(mara).toMatchObject({
    hidden: [{ id: mara.seats.target, as: 'numbers-hidden' }],
    attempt: { monthFrom: campaign.head.now },
  });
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
  expect([troublesOf(stuck), stuck.campaigns()]).toEqual([['failed'], expected]);
  expect(Object.fromEntries(items)).toEqual(storage);
  mend();
  for (const tab of await Promise.all([openTab(), openTab()])) expect(tab.campaigns()).toEqual(expected);
  expect(items.size).toBe(0);
});

test('saves of a campaign that is here already become one earlier copy, damage and all', async () => {
  const { openTab, items } = browser(storage);
  const [before] = (await openTab()).campaigns();
  const { id } = before.head;
  const found = { ...storage, ...later, [`parley:/:campaign:${id}:tracker:cut`]: '{"parley"' };
  for (const [key, text] of Object.entries(found)) items.set(key, text);
  await Promise.all([openTab(), openTab()]);
  const tab = await openTab();
  const [campaign, earlier, ...others] = tab.campaigns();
  expect([campaign, earlier.head.earlier.of, earlier.trackers.length, others, items.size]).toEqual([
    before,
    id,
    4,
    [],
    0,
  ]);
  const { records, unreadable } = tab.state.saves.get(earlier.head.id);
  expect(unreadable.map((key) => records.get(key))).toEqual(['{"parley"']);
});

test('a deleted campaign leaves nothing behind, and does not come back', async () => {
  const { openTab, items } = browser(storage);
  const tab = await openTab();
  tab.enter(tab.campaigns()[0].head.id, { type: 'delete' });
  await tab.sync();
  expect([items.size, (await openTab()).campaigns()]).toEqual([0, []]);
});

test('the cast is built from the names in the trackers, and old logs know their rolls and edits', async () => {
  const [{ head, trackers }] = (await browser(storage).openTab()).campaigns();
  const npcs = head.cast.filter(({ role }) => role === 'npc');
  expect(npcs.map(({ name }) => name)).toEqual(expect.arrayContaining(['Brann', 'Elias', 'Mara']));
  expect(npcs.find(({ id }) => id === trackers[1].seats.target).name).toBe('Elias');
  for (const isMarked of [({ event }) => event.isRoll, ({ event }) => event.isEdit])
    expect(trackers[0].log.some(isMarked)).toBe(true);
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
