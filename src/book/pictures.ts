// What each link's preview picture says. draw-picture.ts draws it.
import { chapterHref, howToRunHref, ruleHref, rulingHref, sceneHref } from '@/lib/links.ts';
import { getBook, type Game, type Rule } from './book.ts';
import { SUGGESTION } from './definition.ts';
import { otherPagesOf } from './pages.ts';
import { textOf } from './texts.ts';

export interface Picture {
  /** The address of its page. */
  page: string;
  game: string;
  kicker: string;
  title: string;
  /** A table's rows, or the first words. */
  body: string[][] | string;
  isRuling?: boolean;
}

async function pictureOf(rule: Rule): Promise<Picture> {
  const { text, tables } = await textOf(rule);
  const body = tables[0]?.rows.map(({ cells }) => cells) ?? text;
  return { page: ruleHref(rule.id), game: rule.game.id, kicker: rule.game.title, title: rule.title, body };
}

function picturesOf(game: Game): (Picture | Promise<Picture>)[] {
  const within = { game: game.id, kicker: game.title };
  return [
    {
      ...within,
      page: chapterHref(game.id),
      kicker: 'The rules',
      title: game.title,
      body: game.entry.data.summary,
    },
    ...otherPagesOf(game).map(({ url, title, description }) => ({
      ...within,
      page: url,
      title,
      body: description,
    })),
    ...game.rules.map(pictureOf),
    ...game.rulings.map(async (ruling) => ({
      ...within,
      page: rulingHref(ruling.id),
      kicker: `${game.title} ruling: ${SUGGESTION}`,
      title: ruling.title,
      body: `${ruling.question} ${(await textOf(ruling)).text}`,
      isRuling: true,
    })),
  ];
}

export async function listPictures() {
  const { games } = await getBook();
  const forGms = { game: '', kicker: 'For the GM' };
  return Promise.all([
    ...games.flatMap(picturesOf),
    {
      ...forGms,
      page: howToRunHref(),
      title: 'How to run',
      body: 'A five-minute guide to each game, a planner that knows your party, and scenes ready to run.',
    },
    {
      ...forGms,
      page: sceneHref(),
      title: 'Ready scenes',
      body: games.flatMap(({ scenes }) => scenes.map(({ data }) => data.title)).join(' · '),
    },
  ]);
}
