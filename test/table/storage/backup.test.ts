import { expect, test } from 'vitest';
import { writeBackup } from '@/table/storage/backup.ts';
import { readFile } from '@/table/storage/read-incoming.ts';
import { fixture, table } from '../helpers.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { addedRules } from '@/house-rules/table-rules.ts';

const { backup, storage } = fixture('saves-v1');
const read = (content) => readFile(new Blob([content]));
const { campaigns } = (await read(backup)).value;

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

for (const [format, text] of Object.entries({ 1: backup, 3: writeBackup(campaigns) })) {
  test.each([
    ['as saved', text],
    [
      'with a BOM, tabs and CRLF',
      `\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`,
    ],
    ['with its keys in another order', JSON.stringify(JSON.parse(text), reversed)],
    [
      'with escapes for accents',
      text.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`),
    ],
  ])(`a backup of format ${format} %s reads the same`, async (_, content) => {
    const { value } = await read(content);
    expect(value).toEqual({ campaigns, losses: [] });
  });
}

test.each([
  ['empty', ' \n', 'empty'],
  [
    'cut off inside a character',
    Buffer.from(backup).subarray(0, Buffer.from(backup).indexOf('ë') + 1),
    'cut off',
  ],
  ['pasted with a chat’s fence', `\`\`\`json\n${backup}`, 'damaged by an edit'],
  ['not JSON', 'name,clock\n', 'not a Parley backup'],
  ['a scene', 'title: The toll bridge\n', 'Open a scene file'],
  ['other JSON', '[1, 2]', 'not a Parley backup'],
  ['all brackets', '['.repeat(28_000_000), 'not a Parley backup'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0xd8]), 'such as a picture'],
  ['newer', backup.replace('"version":1', '"version":99'), 'newer version'],

  ['a shared tracker with nothing in it', '{"parley":"parcel","version":1,"data":{}}', 'damaged'],
  ['in Windows-1252', Buffer.from(backup, 'latin1'), 'UTF-8'],
  ['in UTF-16', Buffer.from(`\ufeff${backup}`, 'utf16le'), 'UTF-8'],
])('a file that is %s is refused with the cause', async (_, content, cause) => {
  expect(await read(content)).toEqual({ ok: false, problems: [expect.stringContaining(cause)] });
});

test('brackets and quotes in notes are not nesting', async () => {
  const { campaign } = table()
    .start('negotiation')
    .type('title', `\\"${'[{'.repeat(100)}\\`);
  expect((await read(writeBackup([campaign]))).value.campaigns).toEqual([campaign]);
});

test('version 1’s download of a campaign with a damaged record of its own can be imported', async () => {
  const [{ head, trackers }] = campaigns;
  const texts = Object.entries(storage)
    .map(([key, text]) => [key.replace('parley:/:campaign:', ''), text])
    .filter(([key]) => key.startsWith(head.id))
    .map(([key, text]) => [key, key === head.id ? text.slice(0, -1) : text]);
  const { value } = await read(JSON.stringify(Object.fromEntries(texts)));
  expect(value).toMatchObject({
    losses: [expect.stringContaining('the campaign’s name')],
    campaigns: [{ head: { ...head, playedAt: 0 }, trackers }],
  });
});

test.each([
  ['an overfilled clock', ['"size":4,"filled":3', '"size":4,"filled":9'], 1],
  ['a missing field', ['"archived":false,', ''], 1],
  ['text for the game time', [/"now":\d+/, '"now":"noon"'], 0],
  ['a bad undo step', ['"patches":[', '"patches":[7,'], 0],
])('%s costs a backup only that piece', async (_, [from, to], lost) => {
  const { value } = await read(backup.replace(from, to));
  const trackersIn = (list) => list.flatMap(({ trackers }) => trackers).length;
  expect([value.losses.length, trackersIn(value.campaigns)]).toEqual([1, trackersIn(campaigns) - lost]);
});

test('a damaged person costs only that person, and nobody’s name becomes the campaign’s', async () => {
  const { campaign } = table().start('influence').name('instigator', 'Finn').name('target', 'Elias');
  const damaged = writeBackup([campaign])
    .replace('"presence":"here"', '"presence":7')
    .replace('"name":"Test"', '"name":null');
  const [{ head }] = (await read(damaged)).value.campaigns;
  expect([head.name, head.cast.map(({ name }) => name)]).toEqual(['Recovered campaign', ['Elias']]);
});

test('one bad person costs a backup only that person, and the message names them', () => {
  const gm = table().start('influence').name('instigator', 'Finn').name('target', 'Elias');
  // The first has a switch, and the second is no ruling at all.
  const worded = ['failure-counts', 'since-removed'].map((ruling) => ({
    game: 'influence',
    ruling,
    text: `On ${ruling}`,
  }));
  const { head } = gm.act({
    type: 'time',
    change: { houseRules: { 'after-discovery': 'reset' }, worded },
  }).campaign;
  const cast = head.cast.map((one) => (one.name === 'Elias' ? { ...one, role: 7 } : one));
  const { campaigns, losses } = readIncoming(
    writeBackup([{ ...gm.campaign, head: { ...head, cast } }]),
    '',
  ).value;
  expect([campaigns[0].head, losses]).toEqual([{ ...head, cast: [head.cast[0]] }, ['the person “Elias”']]);
  expect(addedRules(campaigns[0].head.worded)).toEqual(worded);
});

test('a backup that format 4 split into files opens, with every tracker', async () => {
  const { splitBackups, backup: whole } = fixture('played-v4');
  const trackersIn = async (text) => (await read(text)).value.campaigns.flatMap(({ trackers }) => trackers);
  expect((await Promise.all(splitBackups.map(trackersIn))).flat()).toEqual(await trackersIn(whole));
});

test('a file past the limit is refused before it is read', async () => {
  expect((await readFile({ size: 200_000_001 })).problems).toEqual([expect.stringContaining('200 MB')]);
});
