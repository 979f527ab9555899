import { expect, test } from 'vitest';
import { DAY, WEEK } from '@/rules/influence/index.ts';
import { shortNames } from '@/table/cast/model/short-names.ts';
import { perform } from '@/table/model/actions.ts';
import { cuesDue, cuesPassed } from '@/table/model/cues.ts';
import { endingOf } from '@/table/model/endings.ts';
import { groupsOf, nextIn } from '@/table/model/rows.ts';
import { currentOffer } from '@/table/negotiation/model/terms.ts';
import { turnOf } from '@/table/players/public-trackers.ts';
import { turnInChat } from '@/table/players/recap.ts';
import { eveningJournal } from '@/table/record/markdown.ts';
import { checkBy, moveOn, onTable, playersGet, readyScene, table } from '../helpers.ts';

const dueIn = (gm) => Object.values(cuesDue(gm.tracker, gm.campaign)).flatMap((cues) => cues ?? []);
const due = (gm) => dueIn(gm).map(({ when }) => when);
const endingIn = (gm) => endingOf(gm.tracker, gm.campaign);
const shown = (gm) => playersGet(gm.move('show', true).campaign)[0];
const heard = (gm) => shown(gm).story.map(({ text }) => text);
const offer = (gm, who, terms) => gm.move('offer', { ...checkBy(who), terms });
const exhausted = (gm) =>
  gm.move('fillClock', {
    clock: 'patience:target-0',
    filled: gm.tracker.negotiation.targets[0].patience.size,
  });

test('cues fall due where the clock reached them, even two at once, and go when they are told', () => {
  const gm = onTable(readyScene('ninth-heir')).cue('ticks', 'A glance', 1, 8);
  expect(due(gm)).toEqual(['Read aloud']);
  const { length } = gm.roll('critical').tracker.log;
  gm.skip(WEEK).roll('failure').move('tell', { text: 'Hello', cue: 'opening' });
  expect(dueIn(gm)).toMatchObject([
    { when: 'At 1 tick', dueAt: length },
    { when: 'At 2 ticks', dueAt: length },
  ]);
  expect(due(gm.move('switchApproach', 'coercion').roll('critical'))).toEqual([]);
});

test('with no segments, the line for 1 is due on the success', () => {
  const gm = table().start('influence').move('reweigh', 'mild').cue('ticks', 'Yes', 1, 1);
  expect([due(gm), dueIn(gm.roll())]).toMatchObject([[], [{ text: 'Yes' }]]);
});

test('days count from the first roll, and a skip knows which it will pass', () => {
  const gm = table().start('influence').cue('days', 'The nurse', 3).skip(WEEK);
  expect(cuesPassed(gm.campaign, WEEK)).toEqual([]);
  gm.roll('failure');
  expect([3 * DAY - 1, 3 * DAY].map((skip) => cuesPassed(gm.campaign, skip).length)).toEqual([0, 1]);
  expect([due(gm.skip(3 * DAY - 1)), due(gm.skip(1))]).toEqual([[], ['3 days after the first roll']]);
});

test('a rival’s win brings their moves and the failure', () => {
  const gm = onTable(readyScene('drowned-bell'));
  const [{ id }] = gm.tracker.negotiation.rivals;
  gm.move('check', checkBy(id)).move('check', checkBy(id));
  expect(due(gm)).toEqual(['Read aloud', 'Rival at 1 of 2', 'Rival at 2 of 2', 'If the Party fails']);
  expect(endingIn(gm)).toMatchObject({ role: 'rival', detail: 'By a lead of 2 sections' });
});

test('turning down the last offer ends the scene, and turning down an older one does not', () => {
  const gm = exhausted(offer(table().start('negotiation'), 'target-0', 'Ten')).move('answer', false);
  expect(endingIn(gm)).toBeNull();
  offer(gm, 'target-0', 'Five').move('answer', false);
  expect(endingIn(gm)).toMatchObject({ headline: 'The last offer was turned down', outcome: 'failure' });
  expect(groupsOf(gm.campaign)[0].name).toBe('Finished');
  expect(endingIn(offer(gm, 'target-0', 'Six'))).toBeNull();
});

test('a deal keeps its terms when a seat changes hands, and a secret one stays secret', () => {
  const struck = () =>
    offer(table().start('negotiation').name('target-0', 'Vane'), 'target-0', 'Exile').move('answer', true);
  const gm = struck().name('target-0', 'Orrin');
  expect(currentOffer(gm.tracker, gm.campaign.head.cast).terms).toBe('Exile');
  expect(shown(gm).detail).toContain('Exile');
  const secret = struck().hide('target-0').name('target-0', 'Orrin').see('target-0', 'shown');
  expect(JSON.stringify(shown(secret))).not.toMatch(/Exile|Vane/);
});

test('an offer does not counter one that the players never heard', () => {
  const gm = table().start('negotiation').move('addRival').hide('rival-1');
  offer(offer(gm, 'rival-1', 'Poison'), 'party', 'Gold');
  expect(heard(gm)).toEqual([expect.stringMatching(/^The Party offers/)]);
});

test('a PC who undermines a secret rival is still seen to act', () => {
  const gm = table().start('negotiation').move('addRival').hide('rival-1');
  gm.move('check', checkBy('rival-1')).move('check', { ...checkBy(), aim: 'empty:rival-1' });
  expect(heard(gm)).toEqual(['The Party made a Check']);
});

test('once the GM has decided a secret rival’s tie, the players are not left waiting', () => {
  const gm = table().start('negotiation').move('addRival').hide('rival-1');
  gm.move('fillClock', { clock: 'patience:target-0', filled: 2 })
    .move('check', checkBy('rival-1'))
    .move('check', checkBy('rival-1'));
  expect([shown(gm).status, shown(gm.move('breakTie', 'patience')).status]).toEqual([
    'Waiting for the GM',
    'Out of Patience',
  ]);
});

test('a clock that has emptied since a success says why, and no house rule tells of a trick', () => {
  expect(
    heard(
      table()
        .start('influence')
        .roll()
        .skip(45 * DAY),
    ),
  ).toEqual(['The Instigator: perfect success', 'Persuasion lapsed']);
  const gm = table().act({ type: 'time', change: { houseRules: { 'after-discovery': 'reset' } } });
  expect(shown(gm.start('influence').roll().move('discoverTrick'))).toMatchObject({
    story: [{ text: 'The Instigator made a roll' }],
  });
  expect(shown(gm).houseRules).toEqual({});
});

test('a long turn is cut into messages, and loses no word', () => {
  const gm = table()
    .start('negotiation')
    .move('tell', { text: 'word '.repeat(900) });
  const messages = turnInChat(turnOf(gm.campaign, gm.tracker));
  expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(2000);
  expect(messages.join(' ').match(/word/g)).toHaveLength(900);
});

test.each([[30 * DAY, WEEK], [60 * DAY]])(
  'a lapse is still listed after a skip of %i minutes',
  (...skips) => {
    const gm = table().start('influence').roll();
    for (const skip of skips) gm.skip(skip);
    expect(nextIn(gm.tracker, gm.campaign).words).toContain('lapsed on Day 31');
  },
);

test('the last evening’s journal starts after the last long pause', () => {
  const gm = table().start('negotiation');
  let { campaign } = gm;
  for (const [hour, text] of [
    [1, 'Before'],
    [100, 'Early'],
    [105, 'Late'],
  ])
    campaign = perform(campaign, moveOn(gm.trackerId, 'tell', { text }), hour * 3.6e6).campaign;
  expect(eveningJournal(campaign)).toMatch(/^(?!.*Before).*Early.*Late/s);
  const prepared = perform(campaign, moveOn(gm.trackerId, 'addTimer'), 200 * 3.6e6).campaign;
  expect(eveningJournal(prepared)).toMatch(/^(?!.*Before).*Early.*Late.*Patience/s);
});

test('short names still tell people apart', () => {
  const names = ['Advocate Sabeth Crake', 'Lord Edmund Vane', 'Lady Isolde Vane', 'Rival 2'];
  expect([...shortNames(names.map((name) => ({ id: name, name }))).values()]).toEqual([
    'Crake',
    ...names.slice(1),
  ]);
});

test('a won attempt hands out no more of its day lines, and an ended one never lapses', () => {
  const won = onTable(readyScene('second-ledger'))
    .move('setTicks', 4)
    .skip(30 * DAY);
  expect(
    dueIn(won.move('meetDemand'))
      .map(({ text }) => text)
      .slice(1),
  ).toEqual([
    'He laughs, and does not finish his eel.',
    'He offers money.',
    'He asks, in a small voice, whether there are copies.',
    'He names a night and a cart.',
  ]);
  const failed = onTable(readyScene('ninth-heir'))
    .roll()
    .move('end', 'failed')
    .skip(200 * DAY);
  expect([due(failed), failed.tracker.attempt.clock.filled]).toEqual([
    ['Read aloud', 'If the Party fails'],
    1,
  ]);
});

test('the GM’s ending stops play, is told to the players, and can be taken back', () => {
  const gm = offer(onTable(readyScene('sluice-gate')), 'party', 'Open it').move('end', 'succeeded');
  expect(shown(gm)).toMatchObject({ status: 'The Party succeeded', detail: '' });
  expect([groupsOf(gm.campaign)[0].name, dueIn(gm).at(-1).text]).toEqual([
    'Finished',
    expect.stringContaining('takes the key'),
  ]);
  expect(gm.move('check', checkBy()).last.problem).toBe('This scene has ended');
  expect(gm.move('end', 'reopened').move('check', checkBy()).tracker.negotiation.persuasion.filled).toBe(1);
});
