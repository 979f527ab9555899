import { expect, test } from 'vitest';
import { compareCopies } from '@/table/model/lineage.ts';
import { entryInWords, titleOf } from '@/table/model/kinds.ts';
import { publicTracker, publicTrackers } from '@/table/players/public-trackers.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { readPlayersLink } from '@/table/storage/players-link.ts';
import { readLink } from '@/table/storage/read-incoming.ts';
import { fixture, table } from '../helpers.ts';
import { browserAsLeft, failWrites } from './browser.ts';

const played = fixture('played-v2');
const campaignIn = (backup) => readIncoming(backup, '').value.campaigns[0];
const packedIn = (link) => link.split('#tracker=')[1];

const asLeft = () => browserAsLeft(played);

const summaryOf = ({ head, trackers }) => ({
  head: [head.name, head.now, head.houseRules],
  cast: head.cast
    .filter(({ presence }) => presence === 'here')
    .map(({ name, notes, challenge }) => [name, notes, challenge])
    .sort(),
  trackers: trackers.map((one) => [
    titleOf(one, head.cast),
    one.notes,
    one.scene.stakes,
    one.hidden,
    one.attempt,
    one.negotiation,
    one.log.length,
  ]),
});

test('a backup opens whole, with its log as the text that it was', () => {
  const [old] = JSON.parse(played.backup).data.campaigns;
  const { head, trackers, history } = campaignIn(played.backup);
  expect(head).toMatchObject({ name: old.head.name, now: old.head.now, houseRules: old.head.houseRules });
  expect(head.cast).toEqual(
    expect.arrayContaining(
      old.head.cast.map(({ id, name, notes }) => expect.objectContaining({ id, name, notes })),
    ),
  );
  expect(
    trackers.map((one) => [
      one.notes,
      one.attempt,
      one.log.map((entry) => entryInWords(one, entry, head.cast).what),
    ]),
  ).toEqual(old.trackers.map((one) => [one.notes, one.attempt, one.log.map(({ what }) => what)]));
  expect([history.undo.length, history.redo.length]).toEqual([
    old.history.undo.length,
    old.history.redo.length,
  ]);
});

test('what was hidden stays hidden, through every Undo', () => {
  const gm = table(campaignIn(played.backup));
  expect(publicTrackers(gm.campaign).length).toBeGreaterThan(0);
  while (gm.campaign.history.undo.length) {
    expect(JSON.stringify(publicTrackers(gm.campaign))).not.toMatch(/Assassin|masked|Timer/);
    expect(gm.travel('undo').last.problem).toBeUndefined();
  }
  expect(gm.campaign.trackers).toEqual([]);
});

test('saves open with the changes in their journal, once, however the migration is interrupted', async () => {
  const expected = summaryOf(campaignIn(played.backupWithJournal));
  const { openTab, items } = await asLeft();
  const mend = failWrites('UnknownError', (_, store) => store === 'statuses');
  const tabs = [await openTab()];
  mend();
  tabs.push(...(await Promise.all([openTab(), openTab()])), await openTab());
  for (const tab of tabs) expect(tab.campaigns().map(summaryOf)).toEqual([expected]);
  expect([...items.keys()].filter((key) => key.includes('journal'))).toEqual([]);
});

test('one old backup on two devices is one campaign, and play on either is ahead of it', () => {
  const [one, other] = [campaignIn(played.backup), campaignIn(played.backup)];
  expect(
    [other, table(other).skip(60).campaign, campaignIn(played.backupWithJournal)].map((theirs) =>
      compareCopies(one, theirs),
    ),
  ).toEqual(['same', 'ahead', 'both-changed']);
});

test('tracker links and players’ links open', async () => {
  const [scene, attempt] = await Promise.all(
    [played.sceneLink, played.attemptLink].map(async (link) => (await readLink(packedIn(link))).value),
  );
  expect(scene.cast.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Judge Patience', 'Secret Assassin', 'Éloïse']),
  );
  expect(titleOf(attempt.tracker, attempt.cast)).toContain('Elias');
  expect((await readPlayersLink(packedIn(played.playersLink))).value.cards[0].clocks.length).toBeGreaterThan(
    0,
  );
});

function upgraded(change) {
  const backup = JSON.parse(played.backup);
  const [old] = backup.data.campaigns;
  old.history = { undo: [], redo: [] };
  const { id } = change(old.trackers, old.head);
  return Object.assign(table(campaignIn(JSON.stringify(backup))), { trackerId: id });
}

test('a hidden clock that was set aside is still hidden when it comes back', () => {
  const gm = upgraded((trackers) => {
    const old = trackers.find(({ attempt }) => attempt);
    const { attempt } = table().start('influence').roll().move('switchApproach', 'coercion').tracker;
    return Object.assign(old, { attempt, hidden: ['persuasion'], shown: false });
  });
  gm.move('switchApproach', 'persuasion').move('show', true);
  expect(publicTracker(gm.tracker, gm.campaign).clocks).toEqual([]);
});

test('of two Targets with one name, only the hidden one is secret', () => {
  const gm = upgraded((trackers) => {
    const old = trackers.find(({ scene }) => scene);
    const { negotiation: scene } = table().start('negotiation').move('addTarget').tracker;
    for (const target of scene.targets) target.name = 'Guard';
    return Object.assign(old, { scene, roles: {}, hidden: [`patience:${scene.targets[1].id}`], shown: true });
  });
  expect(publicTracker(gm.tracker, gm.campaign)).toMatchObject({ clocks: [{ role: 'patience' }] });
});

test('one bad person does not cost a backup its house rules', () => {
  const { head } = upgraded(
    (trackers, { cast }) => Object.assign(cast[0], { notes: 7 }) && trackers[0],
  ).campaign;
  expect(head.houseRules).toEqual(campaignIn(played.backup).head.houseRules);
});
