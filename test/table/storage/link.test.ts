import { titleOf } from '@/table/model/kinds.ts';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeSave } from '@/table/storage/envelope.ts';
import { readLink } from '@/table/storage/read-incoming.ts';
import { pack } from '@/share/link-data.ts';
import { fixture, table } from '../helpers.ts';

const packParcel = (shared) => pack(writeSave('parcel', shared));
const { tracker } = table().start('influence').roll();

test('a link round-trips, survives being wrapped, and says so wherever it is cut off', async () => {
  const shared = { now: 7, cast: [], tracker: { ...tracker, notes: 'Zoë 🧙\nשלום' } };
  const packed = await packParcel(shared);
  expect(packed).toMatch(/^([\w-]{1,250}\.)+[\w-]{0,249}[^\W_]$/);
  const endings = ['!', '?!', ').', '%22', '_', '**', '…', '%E2%80%9D,', '/', '-'].map(
    (mark) => packed + mark,
  );
  for (const text of [packed, `${packed.slice(0, 60)}%20${packed.slice(60)}`, ...endings])
    expect(await readLink(text)).toEqual({ ok: true, value: shared });
  for (let length = 0; length < packed.length; length++)
    expect((await readLink(packed.slice(0, length))).problems[0]).toContain('cut off');
  expect(await packParcel({ now: 0, tracker: { ...tracker, notes: 'x'.repeat(1_000_001) } })).toBeNull();
});

test('a link of format 1 opens', async () => {
  const { value } = await readLink(fixture('saves-v1').link.replace('#tracker=', ''));
  expect(titleOf(value.tracker, value.cast)).toBe('Finn → Elias');
});

test('a read-only link of format 1 opens', async () => {
  const clocks = [{ name: 'Timer', clock: { size: 4, filled: 1 }, against: true, done: false }];
  const card = { game: 'negotiation', title: 'Trial', detail: '', status: '', clocks, rules: [] };
  const packed = deflateSync(JSON.stringify({ parley: 'parcel', version: 1, data: { card } })).toString(
    'base64url',
  );
  expect((await readLink(packed)).value.cards).toMatchObject([
    { title: 'Trial', clocks: [{ role: 'timer' }] },
  ]);
});
