import { expect, test } from 'vitest';
import { MOST_CHARACTERS, MOST_STEPS, nameOfStep } from '@/table/model/history.ts';
import { moveOn, playersGet, table } from '../helpers.ts';

const writeNotes = (gm, text, more = {}) => gm.act({ ...moveOn(gm.trackerId, 'setNotes', text), ...more });
const sizeOf = ({ campaign }) => JSON.stringify(campaign.history).length;

test('small edits of long notes take little room, and all can be undone', () => {
  const notes = 'x'.repeat(55_000);
  const gm = writeNotes(table().start('negotiation'), notes);
  for (let edit = 0; edit < 95; edit++) writeNotes(gm, `${gm.tracker.notes} ${edit}`);
  expect(sizeOf(gm)).toBeLessThan(20_000);
  for (let edit = 0; edit < 95; edit++) gm.travel('undo');
  expect(gm.tracker.notes).toBe(notes);
});

test('history is bounded in steps and in size, but keeps the latest step', () => {
  const gm = table().start('negotiation');
  for (let hour = 0; hour < MOST_STEPS + 5; hour++) gm.skip(60);
  expect(gm.campaign.history.undo).toHaveLength(MOST_STEPS);
  for (let edit = 0; edit < 30; edit++) writeNotes(gm, String(edit % 10).repeat(55_000));
  expect(sizeOf(gm)).toBeLessThan(MOST_CHARACTERS + 100);
  writeNotes(writeNotes(gm, 'y'.repeat(2 * MOST_CHARACTERS)), '');
  expect(gm.travel('undo').tracker.notes).toHaveLength(2 * MOST_CHARACTERS);
});

test('keystrokes with one id are one step', () => {
  const gm = writeNotes(table().start('negotiation'), 'He fears');
  for (const text of ['He fears h', 'He fears he', 'She fears he']) writeNotes(gm, text, { id: 'run' });
  expect(gm.travel('undo').tracker.notes).toBe('He fears');
  expect(gm.travel('redo').tracker.notes).toBe('She fears he');
});

test('a step names its tracker, even a deleted one, and only the step that was named is taken', () => {
  const gm = table().start('negotiation').type('title', 'The trial');
  gm.act({ type: 'delete', trackerId: gm.trackerId });
  const named = gm.campaign.history.undo.at(-1);
  expect(nameOfStep(gm.campaign, named)).toEqual({ label: 'Deleted', tracker: 'The trial' });
  const { campaign } = gm.skip(60);
  gm.act({ type: 'travel', direction: 'undo', stepId: named.id });
  expect(gm.last).toEqual({ campaign, problem: expect.stringContaining('nothing was undone') });
});

test.each([
  ['hiding a clock', (gm) => gm.hide('timer')],
  ['removing a clock', (gm) => gm.move('removeClock', 'timer')],
  ['taking it off the view', (gm) => gm.move('show', false)],
  ['archiving', (gm) => gm.move('archive', true)],
  ['deleting', (gm) => gm.act({ type: 'delete', trackerId: gm.trackerId })],
])('undoing %s reveals nothing, and says so', (_, step) => {
  const gm = step(table().start('negotiation').move('addTimer').move('show', true));
  const before = playersGet(gm.campaign);
  expect(playersGet(gm.travel('undo').campaign)).toEqual(before);
  expect(gm.last.notice).toContain('see nothing new');
});
