import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { onTestFinished, vi } from 'vitest';
import { adding, switching, updating } from '@/table/storage/arrival.ts';
import { openSaves } from '@/table/storage/saves.ts';
import { moveOn, newId } from '../helpers.ts';

/** One browser profile. A tab saves when the test calls `sync`, `wake` or `runTimers`. */
export function browser(saved = {}) {
  const factory = new IDBFactory();
  /** Makes this the browser that the next call of the database reaches. */
  const use = () => (globalThis.indexedDB = factory);
  use();
  let time = 0;
  const items = new Map(Object.entries(saved));
  const localStorage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };

  async function openTab() {
    const tab = { reports: [], published: [], told: 0 };
    const timers = new Map();
    const saves = openSaves({
      prefix: 'parley:/:',
      localStorage: () => localStorage,
      newId,
      now: () => (time += 10),
      after(ms, task) {
        timers.set(task, ms);
        return () => timers.delete(task);
      },
      tellOtherTabs: () => tab.told++,
      show: (state) => tab.published.push((tab.state = state)),
      report: (news) => tab.reports.push(news),
    });
    Object.assign(tab, saves, {
      /** Runs those that are set for saving and for trying again. The longer ones are for a database that hangs. */
      runTimers: () =>
        Promise.all([...timers].map(([task, ms]) => ms <= 2000 && timers.delete(task) && task())),
      add: (campaign) => saves.put([adding(campaign)]),
      update: (ours, theirs) => saves.put(updating(ours, theirs, newId())),
      useCopy: (ours, theirs) => saves.put(switching(ours, theirs, newId(), time)),
      campaigns: () => [...tab.state.saves.values()].flatMap(({ campaign }) => campaign ?? []),
      tracker: (index = 0) => tab.campaigns()[0].trackers[index],
      move: (move, details, index = 0) =>
        saves.enterAction(tab.campaigns()[0], moveOn(tab.tracker(index).id, move, details)),
    });
    await saves.wake();
    return tab;
  }

  return { items, openTab, use };
}

/** A browser as an earlier release left it, with changes still in a journal. */
export async function browserAsLeft({ local, database: stores }) {
  const profile = browser(local);
  const database = await openDB('parley:/:table', 1, {
    upgrade: (made) => ['records', 'statuses', 'migrated'].forEach((store) => made.createObjectStore(store)),
  });
  for (const [store, values] of Object.entries(stores))
    for (const [key, value] of Object.entries(values)) await database.put(store, value, key);
  database.close();
  return profile;
}

/** Has each transaction with a write that `fails` picks aborted, as a browser does, until the returned function is called. */
export function failWrites(name, fails = () => true) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    const request = put.call(this, value, key);
    const { transaction } = this;
    if (fails(value, this.name)) queueMicrotask(() => transaction.error ?? transaction._abort(name));
    return request;
  });
  const mend = () => spy.mockRestore();
  onTestFinished(mend);
  return mend;
}

export const troublesOf = ({ state }) => [...state.troubles.values()];

/** A line that is played from an outbox gets an id and a real time that an upgraded one may lack. */
export const withoutLineIds = ({ head, trackers, lineage }) => ({
  head,
  lineage,
  trackers: trackers.map((tracker) => ({
    ...tracker,
    log: tracker.log.map(({ id, playedAt, ...entry }) => entry),
  })),
});
