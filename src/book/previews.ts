import { toHtml } from 'hast-util-to-html';
import { termAnchor } from '@/lib/links.ts';
import type { Preview } from '@/lib/preview.ts';
import { getBook, type Game } from './book.ts';
import { fullDefinition, SUGGESTION } from './definition.ts';
import { textOf } from './texts.ts';

const paragraph = (text: string) => `<p>${toHtml({ type: 'text', value: text })}</p>`;

async function previewsOf({ id: game, title: gameTitle, rules, rulings, terms }: Game) {
  const previews: Record<string, Preview> = {};
  for (const rule of rules) {
    const { html, tables } = await textOf(rule);
    const preview = {
      game,
      source: `${gameTitle} ${rule.number}`,
      title: rule.title,
      html,
      onward: 'Go to the rule',
    };
    previews[rule.id] = preview;
    for (const {
      id,
      cells: [name, ...cells],
    } of tables.flatMap(({ rows }) => rows))
      previews[`${rule.id}--${id}`] = {
        ...preview,
        source: `${preview.source} · ${rule.title}`,
        title: name ?? '',
        html: cells.map(paragraph).join(''),
      };
  }
  for (const ruling of rulings) {
    const { html } = await textOf(ruling);
    const source = `Ruling: ${SUGGESTION}`;
    previews[ruling.id] = {
      game,
      source,
      title: ruling.title,
      html: `${paragraph(ruling.question)}<div data-default="${ruling.id}">${html}</div>`,
      onward: 'Go to the ruling',
    };
  }
  for (const term of terms) {
    const html = paragraph(fullDefinition(term));
    const source = `${gameTitle} term`;
    previews[termAnchor(game, term.id)] = {
      game,
      source,
      title: term.term,
      html,
      onward: 'Go to the glossary',
    };
  }
  return previews;
}

/** The whole of `/previews.json`, by the `data-preview` of the links that show them. */
export const exportPreviews = async (): Promise<Record<string, Preview>> =>
  Object.assign({}, ...(await Promise.all((await getBook()).games.map(previewsOf))));
