import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differencesBetween } from '@/table/model/differences.ts';
import { compareCopies } from '@/table/model/lineage.ts';
import { arrivalOf } from '@/table/storage/arrival.ts';
import { writeBackup } from '@/table/storage/backup.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { checkBy, moveOn, newId, table } from '../helpers.ts';
import { number } from '../random-play.ts';
import { browser, failWrites } from './browser.ts';

test('two copies are the same, one is ahead, or both have changed', () => {
  const { campaign: base, trackerId } = table().start('negotiation');
  const from = (campaign) => Object.assign(table(campaign), { trackerId });
  const [played, skipped] = [from(base).move('check', checkBy()), from(base).skip(60)].map(
    ({ campaign }) => campaign,
  );
  const pairs = [
    [base, base],
    [base, played],
    [played, base],
    [played, skipped],
    [played, from(played).travel('undo').skip(60).campaign],
  ];
  expect(pairs.map((pair) => compareCopies(...pair))).toEqual([
    'same',
    'ahead',
    'behind',
    'both-changed',
    'ahead',
  ]);
});

test('an update can be taken back, and then offered again', () => {
  const { campaign: ours } = table().start('negotiation');
  const theirs = table(ours).skip(60).campaign;
  const gm = table(ours).act({ type: 'replace', campaign: theirs, over: ours.lineage.at(-1) });
  expect(compareCopies(gm.campaign, theirs)).toBe('same');
  expect([gm.travel('undo').campaign.head.now, compareCopies(gm.campaign, theirs)]).toEqual([0, 'ahead']);
});

test.each(['both changed', 'an older backup'])(
  'after using the other copy (%s), the next trip either way is an update, and none claims the play that was set aside',
  async (kind) => {
    const { campaign: base } = table().start('negotiation');
    const ours = table(base).skip(60).start('influence').campaign;
    const theirs = kind === 'both changed' ? table(base).skip(5).campaign : base;
    const tab = await browser().openTab();
    await tab.add(ours);
    await tab.useCopy(ours, theirs);
    const [campaign, earlier] = tab.campaigns();
    expect([campaign.head.id, compareCopies(campaign, theirs)]).toEqual(['c', 'same']);
    expect(earlier).toMatchObject({
      head: { earlier: { of: 'c' } },
      trackers: ours.trackers,
      history: ours.history,
    });
    const played = (copy) => table(copy).skip(1).campaign;
    const trips = [
      [theirs, played(campaign)],
      [campaign, played(theirs)],
      [ours, campaign],
      [ours, played(campaign)],
    ];
    expect(trips.map((trip) => compareCopies(...trip))).toEqual([
      'ahead',
      'ahead',
      kind === 'both changed' ? 'both-changed' : 'behind',
      'both-changed',
    ]);
  },
);

test('a copy is said to have come after another only if it has all of its play', () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(number, number, number), { minLength: 10, maxLength: 30 }), (turns) => {
      const { campaign: start, trackerId } = table().start('negotiation');
      const [devices, earlier] = [[start, start], [start]];
      for (const [choice, which, luck] of turns) {
        const ours = devices[which % 2];
        const theirs = choice % 3 === 1 ? devices[1 - (which % 2)] : earlier[luck % earlier.length];
        const [newer, older] =
          { ahead: [theirs, ours], behind: [ours, theirs] }[compareCopies(ours, theirs)] ?? [];
        if (newer) expect(stepsIn(newer)).toEqual(expect.arrayContaining(stepsIn(older)));
        const action =
          choice % 3
            ? { type: 'adopt', campaign: theirs, over: ours.lineage.at(-1) }
            : moveOn(trackerId, 'offer', { ...checkBy(), terms: newId() });
        earlier.push((devices[which % 2] = table(ours).act(action).campaign));
      }
    }),
  ));

test('the stamps that format 4 kept of play that it set aside vouch for nothing', () => {
  const copy = (now, lineage) => ({ ...table().skip(now).campaign, lineage: lineage.split(' ') });
  expect(
    compareCopies(copy(2, 's p2 p3 aside:p3 p1 aside:p1 p2'), copy(1, 's p1 aside:p1 p2 aside:p2 p1')),
  ).toBe('both-changed');
});

test('what differs is said by name', () => {
  const gm = table().start('negotiation').type('title', 'The trial').name('target-0', 'Vane');
  const older = gm.campaign;
  gm.act({ type: 'delete', trackerId: gm.trackerId }).cast({
    do: 'set',
    personId: gm.member('Vane').id,
    fields: { name: 'Orrin' },
  });
  expect(differencesBetween(gm.campaign, older)).toEqual({
    onlyThere: ['“The trial”'],
    onlyHere: [],
    changed: ['Vane (here Orrin)'],
  });
});

/** Each step of play is an offer with terms of its own, so a log shows what was lost or doubled. */
const stepsIn = ({ trackers }) => trackers[0].log.flatMap(({ event }) => event.terms ?? []);

/** As a GM who never chooses to lose anything. */
async function importInto(tab, text) {
  for (const theirs of readIncoming(text, '').value.campaigns) {
    const { standing, ours } = arrivalOf(theirs, tab.state.saves);
    if (standing === 'new') await tab.add(theirs);
    else if (standing === 'ahead') await tab.update(ours, theirs);
    else if (standing === 'both-changed') await tab.useCopy(ours, theirs);
  }
}

test('two devices that play and swap backups, with writes failing at random, lose and double nothing', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(number, number, number), { minLength: 15, maxLength: 40 }),
      async (turns) => {
        const { campaign: start } = table().start('negotiation');
        const devices = [];
        while (devices.length < 2) {
          const device = { ...browser(), played: [] };
          device.tab = await device.openTab();
          await device.tab.add(start);
          devices.push(device);
        }
        for (const [choice, which, luck] of turns) {
          const [device, other] = which % 2 ? devices : devices.toReversed();
          device.use();
          let writes = 0;
          const mend = failWrites(
            luck % 2 ? 'QuotaExceededError' : 'UnknownError',
            () => luck % 3 === 0 && writes++ >= luck % 5,
          );
          if (choice % 5 === 0) await importInto(device.tab, writeBackup(other.tab.campaigns()));
          else if (choice % 5 === 1) device.tab = await device.openTab();
          else {
            const campaign = device.tab.campaigns()[choice % device.tab.campaigns().length];
            device.played.push(newId());
            device.tab.enterAction(
              campaign,
              moveOn(campaign.trackers[0].id, 'offer', { ...checkBy(), terms: device.played.at(-1) }),
            );
            if (luck % 4) await device.tab.sync();
          }
          mend();
          const logs = device.tab.campaigns().map(stepsIn);
          expect(logs.flat()).toEqual(expect.arrayContaining(device.played));
          for (const steps of logs) expect(new Set(steps).size).toBe(steps.length);
        }
      },
    ),
    { numRuns: 40 },
  ));
