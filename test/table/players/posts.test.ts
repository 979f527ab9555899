import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '@/rules/influence/index.ts';
import { perform } from '@/table/model/actions.ts';
import { lastStamp } from '@/table/model/lineage.ts';
import { turnOf } from '@/table/players/public-trackers.ts';
import { turnInChat } from '@/table/players/recap.ts';
import { writeBackup } from '@/table/storage/backup.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { checkBy, table } from '../helpers.ts';
import { number } from '../random-play.ts';

const scene = () =>
  table().start('negotiation').move('resizeClock', { clock: 'patience:target-0', size: 12 });
const say = (gm, text) => gm.move('tell', { text });
const idsBelow = ({ tracker }, start = tracker.copied) => tracker.log.slice(start).map(({ id }) => id);
const post = ({ campaign, tracker }) => turnInChat(turnOf(campaign, tracker, tracker.copied)).join('\n');

function copy(gm, start = undefined) {
  const { story } = turnOf(gm.campaign, gm.tracker, start ?? gm.tracker.copied);
  gm.move('markCopied', { entries: idsBelow(gm, start), isFromHere: start !== undefined });
  return story.map(({ text }) => text);
}

test('a post holds what is below the line, and Undo does not post the earlier lines again', () => {
  const gm = say(scene(), 'A').move('check', checkBy());
  expect(copy(gm)).toEqual(['A', 'The Party: success. +1 Patience']);
  expect([copy(say(gm, 'B')), copy(gm)]).toEqual([['B'], []]);
  expect(gm.travel('undo').last.notice).toMatch(/^Undone: Told the players: B/);
  expect(copy(say(say(gm, 'C'), 'D'))).toEqual(['C', 'D']);
});

test('Undo says so when it takes back what has been posted, and only then', () => {
  const gm = say(scene(), 'A');
  copy(gm);
  expect(say(gm, 'B').travel('undo').last.notice).not.toContain('copied');
  expect(gm.travel('undo').last.notice).toContain('You had copied that');
});

test('the line travels with an Update from another device', () => {
  const gm = say(scene(), 'A');
  copy(gm);
  const here = gm.campaign;
  copy(say(gm, 'B'));
  const update = { id: 'update', type: 'replace', campaign: gm.campaign, over: lastStamp(here) };
  gm.campaign = perform(here, update, 0).campaign;
  expect([gm.tracker.log.at(-1).event.what, copy(gm)]).toEqual(['B', []]);
});

test('Copy from here starts at any event, above the line or below it', () => {
  const gm = say(say(say(scene(), 'A'), 'B'), 'C');
  const { length } = gm.tracker.log;
  expect([copy(gm, length - 1), copy(gm), copy(gm, length - 2), copy(gm)]).toEqual([
    ['C'],
    [],
    ['B', 'C'],
    [],
  ]);
});

test('through any Undo, Redo, tab and import, all above the line was posted, and the line rises only to a change', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(8), number), { minLength: 10, maxLength: 50 }), (steps) => {
      const gm = say(scene(), 'First');
      const floor = gm.campaign.history.undo.length;
      const posted = new Set();
      /** Copies that have begun, in this tab or another, and have not yet succeeded. */
      const pending = [];
      for (const [step, pick] of steps) {
        const before = gm.tracker;
        const { undo, redo } = gm.campaign.history;
        if (step < 2) say(gm, `Line ${pick}`);
        else if (step === 2 && undo.length > floor) gm.travel('undo');
        else if (step === 3 && redo.length) gm.travel('redo');
        else if (step === 4) gm.move('withdraw', before.log[pick % before.log.length].id);
        else if (step === 5 || step === 6) pending.push(idsBelow(gm));
        else if (step === 7) [gm.campaign] = readIncoming(writeBackup([gm.campaign], 0)).value.campaigns;
        if (step >= 6 && pending.length) {
          const [entries] = pending.splice(pick % pending.length, 1);
          for (const id of entries) posted.add(id);
          gm.move('markCopied', { entries, isFromHere: false });
        }
        const { log, copied } = gm.tracker;
        expect(log.slice(0, copied).filter(({ id }) => !posted.has(id))).toEqual([]);
        const unchanged = before.log.slice(0, before.copied).findIndex(({ id }, at) => id !== log[at]?.id);
        expect(copied).toBeGreaterThanOrEqual(unchanged < 0 ? before.copied : unchanged);
      }
    }),
  );
});

test.each([
  ['lapses', (gm) => gm.skip(40 * DAY)],
  ['switches approach', (gm) => gm.move('switchApproach', 'coercion').see('clock', 'shown')],
])('a roll is posted though its attempt then %s', (_, later) => {
  const gm = table().start('influence').move('reweigh', 'severe').name('instigator', 'Finn').roll();
  expect(copy(later(gm))).toEqual(['Finn: perfect success', expect.any(String)]);
});

test('what the GM told keeps its paragraphs and its addresses', () => {
  expect(post(say(scene(), 'It rains.\r\n\r\nSee https://example.org.'))).toContain(
    '\n\n> It rains.\n> \n> See https://example.org.\n\n',
  );
});

test('accepted terms are posted once, and a rival who is shown wins by name', () => {
  const deal = scene()
    .move('offer', { ...checkBy(), terms: 'Ten gold' })
    .move('answer', true);
  expect(post(deal).match(/Ten gold/g)).toHaveLength(1);
  const lost = scene().move('addRival').name('rival-1', 'Crake').see('rival-1', 'shown');
  expect(post(lost.move('fillClock', { clock: 'rival-persuasion:rival-1', filled: 6 }))).toMatch(
    /Crake has won/,
  );
});

test('no line contradicts a clock that someone secret has moved', () => {
  const gm = scene().move('addPersuasion').move('addRival').see('rival-1', 'secret').move('check', checkBy());
  expect(post(gm)).toContain('+1 Persuasion');
  gm.move('check', { ...checkBy('rival-1'), aim: 'empty:party' });
  expect(gm.tracker.negotiation.persuasion.filled).toBe(0);
  expect(post(gm)).toContain('The Party: success');
  expect(post(gm)).not.toContain('+1 Persuasion');
});

test('a told line can be corrected or withdrawn, and either can be undone', () => {
  const gm = say(say(scene(), 'Teh gate'), 'Oops');
  const [typo, slip] = idsBelow(gm).slice(-2);
  gm.move('correct', { entry: typo, text: 'The gate' }).move('withdraw', slip);
  expect(post(gm)).toMatch(/^(?!.*Oops).*The gate/s);
  expect(copy(gm.travel('undo').travel('undo'))).toEqual(['Teh gate', 'Oops']);
});
