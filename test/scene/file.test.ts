import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sceneInFile } from '@/scene/file.ts';
import { sceneAsJson, sceneInLink } from '@/scene/link.ts';
import { pack } from '@/share/link-data.ts';
import { readyScene } from '../table/helpers.ts';

test('a file reads the same with other line ends, letter case, comments and empty keys', () => {
  const text = readFileSync('content/scenes/ninth-heir.yaml', 'utf8');
  const typed = `\ufeff${text}# The end\n`
    .replace('game: influence', '# Mine\nGame: Influence # not the other\nsuccess-rate:')
    .replace('life-altering', 'Life Altering')
    .replace('    part: target', '    # A note\n    part: target')
    .replace('ticks:', 'ticks: # as it fills')
    .replace('days:', '  # More to come\ndays:');
  expect(sceneInFile(typed.replaceAll('\n', '\r\n'))).toEqual(sceneInFile(text));
});

test.each(['\r', '\r\n'])('line ends of %j, and no-break spaces, read as a clean file does', (end) => {
  const clean = 'game: negotiation\nterms:\n  1: Ten crowns\n';
  expect(sceneInFile(clean.replaceAll('\n', end).replaceAll(' ', '\u00a0'))).toEqual(sceneInFile(clean));
});

test.each([
  '007',
  '1.50',
  '1e3',
  '0x1F',
  'null',
  '~',
  'true',
  '2026-01-01',
  'C# minor',
  'Note:\u00a0this',
  'Halt!',
])('the title %s reads as it was typed', (title) =>
  expect(sceneInFile(`title: ${title}`).value.title).toBe(title),
);

const manyKeys = Array.from({ length: 25_000 }, (_, at) => `k${at}: a`).join('\n');
const manyDays = Array.from({ length: 51 }, (_, at) => `  ${at}: a`).join('\n');

test.each([
  ['clocks:\n  patience: 25', 'Line 2, clocks.patience: must be a whole number from 1 to 24'],
  ['clocks:\n  patience: 0x4', 'Line 2, clocks.patience: must be a whole number'],
  ['situation: One line\n  and room #2\n  more', 'Line 2 cannot be read. All that follows its #'],
  ['play:\n  - Remember the dog', 'play.1: must hold keys, such as “tip:”'],
  ['people:\n  - name: A\n    name: B', 'put a dash before it'],
  ['titel: A', 'Line 1, titel: is not a key here'],
  ['clocks: {persuasion: 3}\nterms: {9: All}', 'Line 2, terms.9: its clock only goes up to 3'],
  ['terms: {half: Some}', 'terms.half: is not a number'],
  ['people:\n  - name: A\n    part: rival', 'clocks.rival: a rival needs a clock'],
  ['people:\n  - name: A\n  - part: judge', 'Line 3, people.2.part: must be one of'],
  [
    'people:\n  - name: A\n    patience: 3',
    'Line 3, people.1.patience: only a negotiation’s Target or rival',
  ],
  ['roll: {action: bluff}', 'roll.action: bluff is for coercion'],
  ['clock: {weight: trivial}', 'clock.weight: for persuasion'],
  ['play:\n  - {tip: A, rule: nonesuch}', 'play.1.rule'],
  ['title: A\nstrong-rate: 60\nweak-rate: 60', 'Line 2, strong-rate: Strong'],
  ['title: A: B: C', 'Line 1 cannot be read. Check that it lines up'],
  ['Just some words', 'It is not a scene'],
  [`title: ${'x'.repeat(200_001)}`, 'limit of 200,000'],
  ['stakes: A\ntitle: #1 Fan', 'Line 2 cannot be read. All that follows its #'],
  ['title: #1 Fan\n  of the Duke', 'Line 1 cannot be read. All that follows its #'],
  ['title: Room # 4 by dusk', 'Line 1 cannot be read. All that follows its #'],
  ['terms:\n  1: Room #4 for twenty', 'Line 2 cannot be read. All that follows its #'],
  ['title: Meet in room\n  #4 by dusk', 'All that follows its #'],
  ['opening: !Halt she cries', 'Line 1 cannot be read. A text that starts with !'],
  ['opening: ! she cries', 'Line 1 cannot be read. A text that starts with !'],
  ['opening: &c. and so on', 'Line 1 cannot be read. A text that starts with &'],
  ['opening: *sighs*', 'Line 1 cannot be read. A text that starts with *'],
  ['opening: *sighs* and sits', 'Line 1 cannot be read. A text that starts with *'],
  ['title: [Draft]', 'Line 1, title: must be text'],
  ['title: A\nterms:\n  - Ten\n  - Five', 'Line 2, terms: must have a number before each line'],
  ['Title: A\ntitle: B', 'Line 2 cannot be read. “title” has been used already'],
  ['terms:\n  1: Ten\n  01: Five', 'Line 3 cannot be read. “01” has been used already'],
  ['clocks: {persuasion: 4}\nterms:\n  2: Ten\n  2/4: Five', 'Line 4, terms.2/4: is the same place as 2'],
  [
    "title: A\nopening: 'The sign reads: don't swim.'\nstakes: B",
    'Line 2 cannot be read. Its text starts with a single quote',
  ],
  ["opening: 'Tis the season\nstakes: B", 'Line 1 cannot be read. Its text starts with a single quote'],
  ['opening: "Halt," she cries', 'Line 1 cannot be read. Its text starts with a double quote'],
  ['title: A\n---\ntitle: B', 'A file holds one scene'],
  [manyKeys, 'far more keys and lines than a scene can hold'],
  ['['.repeat(15_000), 'cannot be read'],
  [`days:\n${manyDays}`, 'Line 1, days: A scene can have at most 50 lines'],
])('a faulty file is refused with its line and its cause (%#)', (text, cause) => {
  expect(sceneInFile(text).problems.join()).toContain(cause);
});

test('a link opens whole, or says that it is cut off', async () => {
  const scene = readyScene('last-mule');
  const hash = `#scene=${await pack(sceneAsJson(scene))}`;
  expect((await sceneInLink(hash)).value).toEqual(scene);
  for (const end of [0, 4, 7, 100, -1])
    expect((await sceneInLink(hash.slice(0, end))).problems.join()).toContain('cut off');
});
