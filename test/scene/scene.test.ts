import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { placed } from '@/scene/cues.ts';
import { sceneInFile, sceneToFile } from '@/scene/file.ts';
import { newPerson } from '@/table/cast/model/people.ts';
import { holdsOnlyItsDemand } from '@/table/influence/model/same-demand.ts';
import { rollInPlay } from '@/table/influence/model/scene.ts';
import { titleOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { earnedTerms } from '@/table/negotiation/model/terms.ts';
import { trackerJournal } from '@/table/record/markdown.ts';
import { onTable, readyScene, sharedBy, table } from '../table/helpers.ts';
import { afterEveryTurn } from '../table/random-play.ts';

const READY = readdirSync('content/scenes').map((file) => file.replace('.yaml', ''));

test.each(READY)('%s goes on the table and comes back as it was written, and twice doubles nobody', (id) => {
  const scene = readyScene(id);
  const gm = onTable(
    scene,
    onTable(scene, table().cast({ do: 'add', person: newPerson('finn', 'Finn', 'pc') })),
  );
  expect(gm.campaign.head.cast.map(({ name }) => name)).toEqual([
    'Finn',
    ...scene.people.map(({ name }) => name),
  ]);
  expect([titleOf(gm.tracker, []), gm.tracker.notes, sharedBy(gm)]).toEqual([scene.title, '', scene]);
});

test('whatever is played, its scene’s file has no PC, play or note in it', () =>
  afterEveryTurn((campaign) => {
    const tracker = campaign.trackers.at(-1);
    if (!tracker) return;
    const file = sceneToFile(sharedBy({ tracker, campaign }));
    expect(file).not.toMatch(/NOTE|Terms\d/);
    for (const { name, role } of campaign.head.cast) if (role === 'pc') expect(file).not.toContain(name);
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
  expect(placed(gm.tracker.scene.cues, 'terms', size).map(({ place }) => place)).toEqual(places);
  expect(earnedTerms(gm.move('fillClock', { clock: 'persuasion', filled: size }).tracker).text).toContain(
    'cleared before the town',
  );
});

test('a discovered trick and a switch change the next roll, and not the prepared one', () => {
  const gm = onTable(readyScene('ninth-heir')).roll();
  const next = () => [rollInPlay(gm.tracker).action, rollInPlay(gm.tracker).secondAbility];
  expect([
    next(),
    gm.move('discoverTrick') && next(),
    gm.move('switchApproach', 'coercion') && next(),
  ]).toEqual([
    ['deceive', 'ingenuity'],
    ['sway', ''],
    ['threaten', ''],
  ]);
  expect(sharedBy(gm.move('reweigh', 'trivial'))).toEqual(readyScene('ninth-heir'));
  expect(rollInPlay(runAgain(gm.tracker, gm.campaign))).toMatchObject({
    action: 'deceive',
    secondAbility: 'ingenuity',
  });
});

test('what someone wants belongs to one scene', () => {
  const gm = table();
  for (const wants of ['A crown', 'A quiet life'])
    gm.start('negotiation').name('target-0', 'Duke Varn').move('writeWants', { seatId: 'target-0', wants });
  expect(gm.campaign.trackers.map((tracker) => sharedBy({ ...gm, tracker }).people[0].wants)).toEqual([
    'A crown',
    'A quiet life',
  ]);
});

test('a scene is shared for the Party that it was sized for', () => {
  const gm = [1, 2, 3, 4, 5, 6].reduce(
    (each, id) => each.cast({ do: 'add', person: newPerson(`p${id}`, `PC ${id}`, 'pc') }),
    table(),
  );
  const planned = () => sharedBy(gm).party.pcs;
  expect([
    gm.start('negotiation') && planned(),
    onTable(readyScene('drowned-bell'), gm) && planned(),
    gm.move('resizeClock', { clock: 'persuasion', size: 7 }) && planned(),
  ]).toEqual([6, 4, 6]);
});

test.each([
  ['50 tips', (gm, at) => gm.move('writeTip', { index: at, tip: 'A tip' })],
  ['50 lines', (gm, at) => gm.cue('terms', 'A line', at)],
  ['50 people', (gm, at) => gm.move('addOther', newPerson(`p${at}`, 'Guard'))],
  ['200,000', (gm, at) => gm.type('situation', 'x\n'.repeat(2000 * at + 1))],
])('the editor stops at the limit of %s, and its file still opens', (limit, write) => {
  const gm = table().start('negotiation');
  for (let at = 0; at <= 50; at++) write(gm, at);
  expect(gm.last.problem).toContain(limit);
  expect(sceneInFile(sceneToFile(sharedBy(gm))).value).toEqual(sharedBy(gm));
});

test('only an attempt with nothing else in it gives way to the existing one', () => {
  const gm = table().start('influence').demand('Elias', 'Pay');
  expect([holdsOnlyItsDemand(gm.tracker), holdsOnlyItsDemand(gm.cue('opening', 'Rain.').tracker)]).toEqual([
    true,
    false,
  ]);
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
  const first = sharedBy(gm);
  gm.act({ id: 'again', type: 'add', label: 'Again', tracker: runAgain(gm.tracker, gm.campaign) }).trackerId =
    'again';
  expect([sharedBy(gm), gm.roll().last.refusal, gm.tracker.attempt.clock.filled]).toEqual([
    first,
    undefined,
    1,
  ]);
});

test('the journal has the scene, and no clock that was only tried', () => {
  const gm = onTable(readyScene('ninth-heir'))
    .move('prepareApproach', 'coercion')
    .move('prepareApproach', 'persuasion')
    .roll();
  const journal = trackerJournal(gm.tracker, gm.campaign);
  expect(journal).toMatch(
    /Eight small portraits[^]*At 4 ticks:\*\* She has the nursery[^]*77 days[^]*marked out of ten/,
  );
  expect(journal).not.toMatch(/coercion/i);
});
