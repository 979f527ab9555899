import { describe, expect, test } from 'vitest';
import { isNewer } from '@/table/storage/envelope.ts';
import { fixture, newId } from '../helpers.ts';
import { browser } from './browser.ts';

const { storage, campaignId } = fixture('saves-v1');

describe.each([
  ['cut-off', (text) => text.slice(0, 40)],
  ['wrongly shaped', (text) => text.replace('"data":{', '"data":{"mood":1,')],
  ['newer', (text) => text.replace('"version":1', '"version":99')],
])('a %s record', (fault, spoil) => {
  test.each(['campaign', 'tracker', 'history'])(
    'of a %s is kept until it is removed, and the rest opens',
    async (contents) => {
      const key = Object.keys(storage).find(
        (each) => each.includes(campaignId) && JSON.parse(storage[each]).parley === contents,
      );
      const spoiled = spoil(storage[key]);
      const { openTab } = browser({ ...storage, [key]: spoiled });
      const reopen = async () => (await openTab()).state.saves.get(campaignId);
      const unreadableIn = ({ records, unreadable }) => unreadable.map((each) => records.get(each));

      const tab = await openTab();
      const { campaign } = tab.state.saves.get(campaignId);
      const staysClosed = fault === 'newer' && contents === 'campaign';
      expect(campaign?.trackers.length).toBe(staysClosed ? undefined : contents === 'tracker' ? 1 : 2);
      if (campaign) tab.enterAction(campaign, { id: newId(), type: 'time', change: { skip: 60 } });
      await tab.sync();
      expect(unreadableIn(await reopen())).toContain(spoiled);
      expect(unreadableIn(await reopen()).some(isNewer)).toBe(fault === 'newer');

      tab.enter(campaignId, { type: 'discard-unreadable' });
      await tab.sync();
      expect([...(await reopen()).records.values()]).not.toContain(spoiled);
      expect(unreadableIn(await reopen())).toEqual([]);
    },
  );
});
