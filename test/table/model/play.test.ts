import { expect, test } from 'vitest';
import { DAY, WEEK } from '@/rules/influence/index.ts';
import { status } from '@/rules/negotiation/index.ts';
import { trackerFromLink } from '@/table/model/from-book.ts';
import { passTime } from '@/table/model/game-time.ts';
import { groupsOf, nextIn } from '@/table/model/rows.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { citationsIn, groupEdits } from '@/table/tracker/log.ts';
import { perform } from '@/table/model/actions.ts';
import { checkBy, moveOn, table } from '../helpers.ts';

const next = ({ tracker, campaign }) => nextIn(tracker, campaign);
const warnings = (gm) => (next(gm).isWarning ? [next(gm).words] : []);
const lapses = ({ campaign }, skip) => passTime(campaign, { skip }).lapses.length;

test('ticks set by hand lapse after a month, and start no wait', () => {
  const gm = table().skip(WEEK).start('influence').move('reweigh', 'severe').move('setTicks', 3);
  expect(next(gm).words).toBe('Can act now · lapses after 30 days');
  expect(gm.skip(30 * DAY).tracker.attempt.clock.filled).toBe(3);
  expect(gm.skip(1).tracker.attempt.clock.filled).toBe(0);
});

test('only ticks that can still be played warn of a lapse', () => {
  const gm = table()
    .start('influence')
    .roll()
    .move('switchApproach', 'coercion')
    .skip(4 * WEEK);
  expect(warnings(gm)).toEqual(['Can act now · set-aside persuasion lapses after 2 days']);
  expect(lapses(gm, WEEK)).toBe(1);
  for (const [move, details] of [
    ['archive', true],
    ['setTicks', 4],
  ]) {
    gm.move(move, details);
    expect([warnings(gm), lapses(gm, WEEK)]).toEqual([[], 0]);
    gm.travel('undo');
  }
});

test('after leverage is lost a new clock can start, directly or by way of persuasion', () => {
  const lost = () =>
    table().start('influence').move('switchApproach', 'coercion').roll().move('loseLeverage');
  for (const gm of [
    lost().move('findLeverage'),
    lost().move('switchApproach', 'persuasion').move('switchApproach', 'coercion'),
  ])
    expect(gm.roll().tracker.attempt).toMatchObject({ status: 'open', clock: { filled: 1 } });
});

test('a pick stays with its person when others come and go, and comes back with Undo', () => {
  const gm = table().start('negotiation').move('addRival').move('addRival').move('pick', { who: 'rival-2' });
  gm.move('addPc').move('removeClock', 'rival-persuasion:rival-1');
  gm.move('check', checkBy(gm.tracker.picks.who));
  expect(gm.tracker.negotiation).toMatchObject({
    persuasion: { filled: 0 },
    rivals: [{ persuasion: { filled: 1 } }],
  });
  expect(gm.tracker.picks.who).toBe('party');
  expect(gm.travel('undo').tracker.picks.who).toBe('rival-2');
});

test('an offer goes to the Target who was picked, and stands when another runs out', () => {
  const gm = table()
    .start('negotiation')
    .move('addTarget')
    .move('offer', { who: 'party', target: 'target-1' });
  expect(gm.lastSaid().what).toBe('The Party offers to Target 2');
  gm.move('fillClock', { clock: 'patience:target-0', filled: 4 }).move('answer', true);
  expect(status(gm.tracker.negotiation)).toBe('agreed');
});

test('a move on someone who has been removed does nothing', () => {
  const gm = table()
    .start('negotiation')
    .move('addRival')
    .move('removeClock', 'rival-persuasion:rival-1')
    .move('addRival');
  const { campaign } = gm;
  expect(gm.move('check', checkBy('rival-1')).campaign).toBe(campaign);
});

test('a result from the book takes the campaign’s month unless it names one', () => {
  const { head } = table().act({
    type: 'time',
    change: { houseRules: { 'length-of-a-month': 28 } },
  }).campaign;
  const monthOf = (search) =>
    trackerFromLink(new URLSearchParams(search), head).value.attempt.houseRules['length-of-a-month'];
  expect(['new=waiting', 'new=waiting&month=30'].map(monthOf)).toEqual([28, undefined]);
});

test('a change that could not be read back is not made', () => {
  const gm = table().start('influence');
  const { campaign } = gm;
  gm.move('prepareRoll', { mood: 'grim' });
  expect(gm.last).toEqual({ campaign, problem: expect.stringContaining('could not have been saved') });
});

test('a new Persuasion Clock is the even size for the Patience that it races', () => {
  const sized = (size, move) =>
    table().start('negotiation').move('resizeClock', { clock: 'patience:target-0', size }).move(move).tracker
      .negotiation.persuasion.size;
  expect([sized(4, 'addPersuasion'), sized(8, 'addPersuasion'), sized(8, 'addRival')]).toEqual([2, 4, 4]);
});

test('a run of edits is one line of the story', () => {
  const gm = table()
    .start('negotiation')
    .move('addRival')
    .move('addTimer')
    .move('resizeClock', { clock: 'timer', size: 6 });
  gm.move('check', checkBy()).move('tickTimer').move('fillClock', { clock: 'timer', filled: 0 });
  expect(groupEdits(gm.tracker.log).map((line) => line.length)).toEqual([1, 3, 1, 1, 1]);
});

test('a scene is prepared until it is played, and so is the copy that runs it again', () => {
  const gm = table()
    .start('negotiation')
    .move('addPc')
    .move('addRival')
    .name('rival-2', 'Counsel')
    .hide('persuasion');
  const prepared = gm.tracker;
  const groups = () => groupsOf(gm.campaign).map(({ name }) => name);
  expect(groups()).toEqual(['Prepared']);
  gm.move('check', checkBy('pc-1')).move('nextRound').move('check', checkBy()).move('archive', true);
  gm.act({ type: 'add', label: 'Again', tracker: runAgain(gm.tracker, gm.campaign) });
  expect(groups()).toEqual(['Prepared', 'Archived']);
  const { negotiation, hidden, seats } = prepared;
  expect(gm.campaign.trackers[1]).toMatchObject({ negotiation, hidden, seats, run: 2, log: [{}] });
});

test('a row says who can act, what lapsed and what lapses next', () => {
  const gm = table()
    .start('influence')
    .demand('Knight', 'Yield')
    .roll()
    .skip(3 * WEEK);
  gm.start('influence')
    .demand('Elias', 'Pay')
    .roll()
    .skip(2 * WEEK);
  gm.start('influence').demand('knight', 'Kneel').roll('failure').start('negotiation');
  expect(gm.campaign.trackers.map((tracker) => nextIn(tracker, gm.campaign))).toEqual([
    { words: 'Can act now · lapsed on Day 31', isWarning: true },
    { words: 'Can act now · lapses after 16 days', isWarning: false },
    { words: expect.stringMatching(/^Wait/), isWarning: false },
    { words: expect.any(String), isWarning: false },
  ]);
});

test('the list has the most recently played first, and preparing a scene is not play', () => {
  const gm = table();
  const ids = [1, 2, 3].map(() => gm.start('negotiation').trackerId);
  let { campaign } = gm;
  for (const [at, [index, move, details]] of [
    [1, 'check', checkBy()],
    [0, 'check', checkBy()],
    [1, 'addTimer'],
    [2, 'addTimer'],
  ].entries())
    campaign = perform(campaign, moveOn(ids[index], move, details), 1000 + at).campaign;
  expect(groupsOf(campaign).map(({ name, trackers }) => [name, trackers.map(({ id }) => id)])).toEqual([
    ['In play', [ids[0], ids[1]]],
    ['Prepared', [ids[2]]],
  ]);
});

test('a house rule is one step, reaches every tracker, and rewrites no past roll', () => {
  const gm = table().start('negotiation').move('addPersuasion').move('check', checkBy());
  const before = gm.campaign;
  gm.act({ type: 'time', change: { houseRules: { 'success-costs-patience': 'no' } } });
  expect(gm.tracker.log).toEqual(before.trackers[0].log);
  expect(gm.move('check', checkBy()).tracker.negotiation.targets[0].patience.filled).toBe(1);
  const cited = gm.tracker.log
    .slice(-2)
    .map((entry) => citationsIn(entry, String).flatMap((why) => why.houseRules));
  expect(cited).toEqual([[], ['success-costs-patience']]);
  expect(gm.travel('undo').travel('undo').campaign).toMatchObject({
    head: before.head,
    trackers: before.trackers,
  });
  expect(gm.campaign.head.houseRules).toEqual({});
});

test('Checks from the book stand as they were played, and go on under the campaign’s house rules', () => {
  const { head } = table().act({
    type: 'time',
    change: { houseRules: { 'success-costs-patience': 'no' } },
  }).campaign;
  const { negotiation } = trackerFromLink(
    new URLSearchParams('new=scene&checks=success&both-clocks-fill=patience'),
    head,
  ).value;
  expect([negotiation.targets[0].patience.filled, negotiation.houseRules]).toEqual([
    1,
    { 'success-costs-patience': 'no', 'both-clocks-fill': 'patience' },
  ]);
});

test('a lapse is logged on its own day', () => {
  const gm = table()
    .start('influence')
    .demand('Knight', 'Yield')
    .roll()
    .start('influence')
    .demand('Elias', 'Pay')
    .roll();
  expect(gm.skip(60 * DAY).tracker.log.at(-1)).toMatchObject({ event: { type: 'lapse' }, at: 30 * DAY });
});
