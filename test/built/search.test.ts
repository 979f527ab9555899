// The real index, searched as the page searches it.
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '@/search/engine.ts';
import { textIndexOf } from '@/search/text-index.ts';
import { book } from '../support/built.js';
import { readQueries } from '../support/queries.js';
import { serve } from '../support/serve.js';

const host = await serve('dist');
afterAll(host.stop);

const source = readFileSync('dist/pagefind/pagefind.js').toString('base64');
const { createInstance } = await import(/* @vite-ignore */ `data:text/javascript;base64,${source}`);
const engine = createEngine(JSON.parse(readFileSync('dist/pagefind/lexicon.json', 'utf8')), () =>
  textIndexOf(createInstance({ basePath: `${host.origin}/pagefind/`, noWorker: true, language: 'en' })),
);

/** The addresses found for each query, best first. */
async function answersTo(queries) {
  const answers = [];
  for (const query of queries) {
    const { hits } = await engine.inFull(query);
    answers.push(hits.map(({ entry }) => entry.url.replace(/^\/|\/$/g, '')));
  }
  return answers;
}

async function expectFirst(pageByQuery) {
  const queries = Object.keys(pageByQuery);
  const answers = await answersTo(queries);
  expect(Object.fromEntries(queries.map((query, index) => [query, answers[index][0]]))).toEqual(pageByQuery);
}

for (const [file, first, topThree] of [
  ['queries.tsv', 44 / 46, 44 / 46],
  ['queries-more.tsv', 0.9, 0.97],
  ['queries-chat.tsv', 0.9, 0.97],
  ['queries-terms.tsv', 0.95, 0.97],
  ['queries-rows.tsv', 0.9, 0.95],
  ['queries-rows-held-out.tsv', 0.85, 0.95],
  ['queries-terms-held-out.tsv', 0.85, 0.95],
  ['queries-held-out.tsv', 0.85, 0.95],
  ['queries-chat-held-out.tsv', 0.85, 0.95],
]) {
  test(`the right rule comes first for ${file}`, async () => {
    const rows = readQueries(file);
    const answers = await answersTo(rows.map(({ query }) => query));
    const ranks = rows.map(({ pages }, index) => answers[index].findIndex((id) => pages.includes(id)));
    const within = (places) => ranks.filter((rank) => rank >= 0 && rank < places).length;
    console.log(`${file}: ${within(1)} first and ${within(3)} in the top three, of ${rows.length}`);
    // Naming a held-out query would be the first step to tuning on it.
    const missed = file.includes('held-out')
      ? file
      : `Not first: ${rows
          .filter((_, index) => ranks[index] !== 0)
          .map(({ query }) => query)
          .join('; ')}`;
    expect(within(1) / rows.length, missed).toBeGreaterThanOrEqual(first);
    expect(within(3) / rows.length, missed).toBeGreaterThanOrEqual(topThree);
    for (const answer of answers) expect(new Set(answer).size).toBe(answer.length);
  });
}

test.each(['queries-rows.tsv', 'queries-rows-held-out.tsv'])(
  'a question that names a row opens on that row, for %s',
  async (file) => {
    const asked = readQueries(file).filter(({ row }) => row);
    const urls = await Promise.all(
      asked.map(async ({ query }) => (await engine.inFull(query)).hits[0]?.url ?? ''),
    );
    const missed = asked.filter(
      ({ pages, row }, at) => urls[at] !== `/${pages[0]}/#${pages[0].split('/')[1]}--${row}`,
    );
    console.log(`${file}: ${asked.length - missed.length} open on the right row, of ${asked.length}`);
    expect(missed.length / asked.length).toBeLessThanOrEqual(0.15);
  },
);

test('the hit for a row has its answer', async () => {
  const answerTo = async (query) =>
    (await engine.inFull(query)).hits[0].excerpt.map(({ text }) => text).join('');
  expect(await answerTo('cooldown for a severe demand')).toBe(
    'A severe demand has 4 segments: one Social Action per day.',
  );
  expect(await answerTo('risk two')).toBe('Precarious is Risk 2.');
});

test('every rule is found by its title, and by the words of each of its table rows', async () => {
  const cases = book().rules.flatMap(({ id, game, title, tables }) => [
    [`${game} ${title}`, id],
    ...tables.flatMap(({ rows }) => rows.map(({ cells }) => [cells.join(' '), id])),
  ]);
  const answers = await answersTo(cases.map(([query]) => query));
  expect(cases.filter(([, id], index) => !answers[index].slice(0, 3).includes(id))).toEqual([]);
});

test('rulings and terms are found, below a rule that answers as well', async () => {
  const [month, detriment] = await answersTo(['how long is a month', 'detriment']);
  expect(month).toContain('rulings/length-of-a-month');
  expect(detriment.slice(0, 2)).toEqual(['negotiation/filling-patience', 'glossary/#negotiation--detriment']);
});

test('a question that only a ruling or a page answers finds it, and so does a rule’s number', async () => {
  const { number: shown } = book().rules.find(({ id }) => id === 'influence/risk');
  const [players, tie, sheet, number] = await answersTo([
    'can I use influence on another player',
    'tie',
    'cheat sheet',
    `rule ${shown}`,
  ]);
  expect(players[0]).toBe('rulings/player-targets');
  expect(tie.slice(0, 3)).toEqual(
    expect.arrayContaining(['rulings/tied-clocks', 'rulings/both-clocks-fill']),
  );
  expect(sheet[0]).toBe('cheat-sheet');
  expect(number).toEqual(book().rules.flatMap((rule) => (rule.number === shown ? rule.id : [])));
});

test('slips, word forms and near opposites find their own answer', async () => {
  await expectFirst({
    'turn oder': 'negotiation/turn-order',
    'lesser evel': 'influence/lesser-evil',
    'how do i lei to him': 'influence/social-actions',
    'wat is the dc': 'influence/challenge',
    tied: 'rulings/tied-clocks',
    'does blackmail expire': 'influence/leverage',
    'does sway expire': 'influence/expiry',
    'can we get patience back': 'rulings/after-patience',
  });
  const [cards] = await answersTo(['what can I do on my turn']);
  expect(cards.slice(0, 2).toSorted()).toEqual(['influence/how-to-play', 'negotiation/how-to-play']);
});

test.each([
  'what does X mean?',
  'define X',
  'meaning of X',
  'X definition',
  'What is meant by “X”',
  'wat does X mean',
  'what do Xs mean',
])('“%s” finds the definition of every term first', async (question) => {
  const { glossary } = book();
  const asked = glossary.flatMap(({ term }) =>
    term
      .split(/ ?[()]/)
      .filter(Boolean)
      .map((name) => [name, term]),
  );
  const answers = await answersTo(asked.map(([name]) => question.replace('X', name).replace(/ys\b/, 'ies')));
  const termAt = (address) => glossary.find(({ url }) => url.endsWith(address))?.term.toLowerCase();
  expect(answers.map(([first]) => termAt(first))).toEqual(asked.map(([, term]) => term.toLowerCase()));
});

test('a term that both games have is defined by the one that is named', async () => {
  const answers = await answersTo(['what does target mean in influence', 'define target in negotiation']);
  expect(answers.map(([first]) => first)).toEqual([
    'glossary/#influence--target',
    'glossary/#negotiation--target',
  ]);
});

test('a GM’s question finds a guide or a scene, and a question about a rule still finds the rule', async () => {
  await expectFirst({
    'how do I run a trial': 'negotiation/how-to-run',
    'how to run influence': 'influence/how-to-run',
    'ready scenes': 'scenes',
    'what changed': 'changes',
    errata: 'changes',
    'long con': 'scenes/ninth-heir',
    'what happens when patience runs out': 'negotiation/out-of-patience',
    'timer clock': 'negotiation/timer-clock',
  });
});
