import { absolute, termHref } from '@/lib/links.ts';
import { getBook, type Rule, type Ruling } from './book.ts';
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

/** The parts of `/rules.json` that hold the book's words. */
export async function exportTexts() {
  const { games } = await getBook();
  return {
    rules: await Promise.all(games.flatMap((game) => game.rules).map(exportRule)),
    rulings: await Promise.all(games.flatMap((game) => game.rulings).map(exportRuling)),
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
