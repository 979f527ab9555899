import { absolute, chapterHref, href, termHref } from '@/lib/links.ts';
import { houseInput } from '@/lib/inputs/house-rules.ts';
import { defaultOf, houseRuleIds, switchOf, type HouseRuleId } from '@/rules/house-rules.ts';
import * as influence from '@/rules/influence/index.ts';
import * as negotiation from '@/rules/negotiation/index.ts';
import { getBook, type Game, type Rule, type Ruling } from './book.ts';
import type { TableData } from './convert.ts';
import { SUGGESTION } from './definition.ts';
import { textOf, urlOf } from './texts.ts';

const quoteOf = (heading: string, body: string, url: string) =>
  `**${heading}**\n\n${body}\n\n<${url}>`.replace(/^/gm, '> ');

/** A row is quoted with its columns' names, since it may be all that is read of the table. */
const withQuotes = ({ columns, rows }: TableData, heading: string) => ({
  columns,
  rows: rows.map((row) => {
    const lines = row.cells.map((cell, index) => `- ${columns[index]}: ${index ? cell : `**${cell}**`}`);
    return { ...row, quote: quoteOf(heading, lines.join('\n'), row.url) };
  }),
});

async function exportRule(rule: Rule) {
  const { text, markdown, chat, tables } = await textOf(rule);
  const url = urlOf(rule);
  const heading = `${rule.game.title}: ${rule.title}`;
  return {
    id: rule.id,
    game: rule.game.id,
    number: rule.number,
    part: rule.part,
    title: rule.title,
    url,
    text,
    markdown,
    quote: quoteOf(heading, chat, url),
    tables: tables.map((table) => withQuotes(table, heading)),
    rulings: rule.rulings.map((ruling) => ruling.id),
  };
}

async function exportRuling(ruling: Ruling) {
  const { question, game } = ruling;
  const url = urlOf(ruling);
  const { text, markdown, chat } = await textOf(ruling);
  return {
    id: ruling.id,
    game: game.id,
    title: ruling.title,
    question,
    url,
    text,
    markdown,
    quote: quoteOf(`${game.title} ruling: ${question}`, `${chat}\n\n*From Parley: ${SUGGESTION}.*`, url),
    rules: ruling.rules.map((rule) => rule.id),
  };
}

function exportHouseRule(id: HouseRuleId) {
  const declared = switchOf(id);
  const allowed =
    'values' in declared ? { values: declared.values } : { min: declared.min, max: declared.max };
  return { id, game: declared.game, parameter: houseInput(id).name, default: defaultOf(id), ...allowed };
}

/** The whole of `/rules.json`. docs/data.md describes it. */
export async function exportBook() {
  const { games } = await getBook();
  return {
    version: 1,
    site: absolute(href()),
    games: games.map(({ id, title }) => ({ id, title, url: absolute(chapterHref(id)) })),
    rules: await Promise.all(games.flatMap((game) => game.rules).map(exportRule)),
    rulings: await Promise.all(games.flatMap((game) => game.rulings).map(exportRuling)),
    houseRules: houseRuleIds().map(exportHouseRule),
    numbers: {
      negotiation: { patienceSize: negotiation.PATIENCE_SIZE, fills: negotiation.FILLS },
      influence: {
        demands: influence.DEMANDS,
        threats: influence.THREATS,
        cooldowns: influence.COOLDOWNS,
        challenges: influence.CHALLENGES,
        risks: influence.RISKS,
        results: influence.RESULTS,
      },
    },
    glossary: games.flatMap((game) =>
      game.terms.map(({ id, term, definition, elsewhere, rule }) => ({
        id,
        game: game.id,
        term,
        definition,
        elsewhere,
        rule: rule.id,
        url: absolute(termHref(game.id, id)),
      })),
    ),
  };
}

export async function exportChapter(game: Game): Promise<string> {
  const { summary, source, rulingsNote } = game.entry.data;
  const blocks = [
    `# ${game.title}`,
    summary,
    `An unofficial restatement${source ? ` of rules from *${source}*` : ''}: <${absolute(chapterHref(game.id))}>`,
  ];
  for (const part of game.parts) {
    blocks.push(`## ${part.title}`);
    for (const rule of part.rules)
      blocks.push(`### ${rule.number} [${rule.title}](${urlOf(rule)})`, (await textOf(rule)).markdown);
  }
  if (game.rulings.length)
    blocks.push(
      '## Rulings',
      'These are this site’s suggestions where the rules are silent. They are not rules.',
    );
  if (rulingsNote) blocks.push(rulingsNote);
  for (const ruling of game.rulings)
    blocks.push(`### [${ruling.question}](${urlOf(ruling)})`, (await textOf(ruling)).markdown);
  return `${blocks.join('\n\n')}\n`;
}
