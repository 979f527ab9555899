import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { placed } from '@/scene/cues.ts';
import { sceneInFile, sceneToFile } from '@/scene/file.ts';
import { compact, sceneInLink } from '@/scene/link.ts';
import { pack } from '@/share/link-data.ts';
import { newPerson } from '@/table/cast/model/people.ts';
import { titleOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { sceneToShare } from '@/table/model/to-scene.ts';
import { earnedTerms } from '@/table/negotiation/model/terms.ts';
import { trackerJournal } from '@/table/record/markdown.ts';
import { checkBy, onTable, readyScene, table } from '../table/helpers.ts';
import { afterEveryTurn } from '../table/random-play.ts';

const READY = readdirSync('content/scenes').map((file) => file.replace('.yaml', ''));
const shared = (gm) => sceneToShare(gm.tracker, gm.campaign.head.cast);

test.each(READY)('%s goes on the table and comes back as it was written, and twice doubles nobody', (id) => {
  const { order, aliases, ...scene } = readyScene(id);
  const gm = onTable(
    scene,
    onTable(scene, table().cast({ do: 'add', person: newPerson('finn', 'Finn', 'pc') })),
  );
  expect(gm.campaign.head.cast.map(({ name }) => name)).toEqual([
    'Finn',
    ...scene.people.map(({ name }) => name),
  ]);
  expect([titleOf(gm.tracker, []), gm.tracker.notes]).toEqual([scene.title, '']);
  expect(compact(shared(gm))).toEqual(compact(scene));
  expect(scene.opening.length).toBeGreaterThan(100);
});

test('whatever is played, its scene saves as a file that reads back the same, with no PC, play or note in it', () =>
  afterEveryTurn(({ trackers, head }) => {
    const tracker = trackers.at(-1);
    if (!tracker) return;
    const file = sceneToFile(sceneToShare(tracker, head.cast));
    expect(file).not.toMatch(/NOTE|Terms\d/);
    for (const { name, role } of head.cast) if (role === 'pc') expect(file).not.toContain(name);
    const { value, problems } = sceneInFile(file);
    expect(problems).toBeUndefined();
    expect(sceneToFile(shared(onTable(value)))).toBe(file);
  }, 12));

test.each([
  [10, [0, 4, 8, 10]],
  [3, [0, 1, 2, 3]],
  [5, [0, 2, 4, 5]],
  [2, [0, 1, 1, 2]],
  [1, [0, 0.5, 0.5, 1]],
])('the trial’s terms keep their place on a clock of %i', (size, places) => {
  const gm = onTable(readyScene('drowned-bell'));
  for (const tried of [2, size]) gm.move('resizeClock', { clock: 'persuasion', size: tried });
  expect(placed(gm.tracker.prepared, size).map(({ place }) => place)).toEqual(places);
  expect(earnedTerms(gm.move('fillClock', { clock: 'persuasion', filled: size }).tracker).terms).toContain(
    'cleared before the town',
  );
});

test('terms of format 3 were written for the clock’s size, or for their highest number', () => {
  const gm = table()
    .start('negotiation')
    .move('addPersuasion')
    .move('resizeClock', { clock: 'persuasion', size: 4 });
  for (const when of ['2', '4']) gm.move('prepareTerms', { when, text: when });
  expect(
    placed(gm.move('resizeRace', { persuasion: 8 }).tracker.prepared, 8).map(({ place }) => place),
  ).toEqual([4, 8]);
  expect(placed({ 2: 'a', 5: 'b' }, 3).map(({ place }) => place)).toEqual([1, 3]);
});

test('with no Persuasion Clock, terms count the Party’s successes', () => {
  const gm = onTable(readyScene('last-mule')).move('check', checkBy()).move('check', checkBy());
  expect(earnedTerms(gm.tracker).terms).toMatch(/^Thirty/);
});

test('people are known by who they are, whatever their order or script, and overwrite nobody', () => {
  const scene = readyScene('drowned-bell');
  const gm = onTable({ ...scene, people: scene.people.toReversed() }, onTable(scene));
  expect([gm.campaign.head.cast.length, gm.tracker.seats['target-0']]).toEqual([
    3,
    gm.member('Magistrate Orrin Vane').id,
  ]);
  const before = gm.campaign.head.cast;
  const people = [
    { ...scene.people[0], wants: 'A bribe' },
    ...['カイ', 'ガイ', 'ガイ'].map((name) => ({ name, part: 'other', wants: '' })),
  ];
  const { cast } = onTable({ ...scene, people }, gm).campaign.head;
  expect([cast.slice(0, 3), cast.length]).toEqual([before, 7]);
});

test('Run again keeps an attempt’s scene, and does not object to its own copy', () => {
  const gm = onTable(readyScene('ninth-heir')).roll();
  const first = shared(gm);
  gm.act({ id: 'again', type: 'add', label: 'Again', tracker: runAgain(gm.tracker, gm.campaign) }).trackerId =
    'again';
  expect([shared(gm), gm.roll().last.refusal, gm.tracker.attempt.clock.filled]).toEqual([
    first,
    undefined,
    1,
  ]);
});

test('the journal has the scene, and no clock that was only tried', () => {
  const gm = onTable(readyScene('ninth-heir'))
    .move('changeApproach', 'coercion')
    .move('changeApproach', 'persuasion')
    .roll();
  const journal = trackerJournal(gm.tracker, gm.campaign);
  expect(journal).toMatch(
    /Eight small portraits[^]*At 4 ticks:\*\* She has the nursery[^]*77 days[^]*marked out of ten/,
  );
  expect(journal).not.toMatch(/coercion/i);
});

test('a file reads the same with other line ends, letter case and empty keys', () => {
  const text = readFileSync('content/scenes/ninth-heir.yaml', 'utf8');
  const typed = `\ufeff${text.replace('game: influence', 'Game: Influence\nsuccess-rate:').replace('life-altering', 'Life Altering')}`;
  expect(sceneInFile(typed.replaceAll('\n', '\r\n'))).toEqual(sceneInFile(text));
});

test.each([
  ['clocks:\n  patience: 25', 'clocks.patience: must be a whole number from 1 to 24'],
  ['titel: A', 'titel: is not a key here'],
  ['clocks: {persuasion: 3}\nterms: {9: All}', 'terms.9: its clock only goes up to 3'],
  ['terms: {half: Some}', 'terms.half: is not a number'],
  ['people:\n  - name: A\n    part: rival', 'clocks.rival: a rival needs a clock'],
  ['people:\n  - part: judge', 'people.1.part: must be one of'],
  ['roll: {action: bluff}', 'roll.action: bluff is for coercion'],
  ['clock: {weight: trivial}', 'clock.weight: for persuasion'],
  ['play:\n  - {tip: A, rule: nonesuch}', 'play.1.rule'],
  ['title: A: B: C', 'Line 1 cannot be read'],
  ['Just some words', 'It is not a scene'],
  [`title: ${'x'.repeat(200_000)}`, 'limit of 200,000'],
])('a faulty file is refused by its key (%#)', (text, cause) => {
  expect(sceneInFile(text).problems.join()).toContain(cause);
});

test('a link opens whole, or says that it is cut off', async () => {
  const scene = readyScene('last-mule');
  const hash = `#scene=${await pack(JSON.stringify(compact(scene)))}`;
  expect((await sceneInLink(hash)).value).toEqual(scene);
  for (const end of [0, 4, 7, 100, -1])
    expect((await sceneInLink(hash.slice(0, end))).problems.join()).toContain('cut off');
});

test.each([
  ['game: negotiation\nterms:\n  1: Room #4 for twenty', '“Room #4 for twenty” would lose'],
  [
    'game: negotiation\nterms:\n  1: Ten\n  1: Five',
    'Line 4 cannot be read. Its key or number has been used',
  ],
])('a slip of the hand is named: %j', (text, says) =>
  expect(sceneInFile(text).problems.join()).toContain(says),
);

test.each(['\r', '\r\n'])('line ends of %j, and no-break spaces, read as a clean file does', (end) => {
  const clean = 'game: negotiation\nterms:\n  1: Ten crowns\n';
  expect(sceneInFile(clean.replaceAll('\n', end).replaceAll(' ', '\u00a0'))).toEqual(sceneInFile(clean));
});
