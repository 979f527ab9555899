import { getCollection, type CollectionEntry } from 'astro:content';
import { gameOf, slugOf } from '@/lib/links.ts';
import type { RulingId } from '@/rules/ids.ts';
import { readyScenes, type ReadyScene } from './ready-scenes.ts';
import { once } from './once.ts';
import { outline } from './outline.ts';

export interface Game {
  id: string;
  title: string;
  entry: CollectionEntry<'chapters'>;
  /** The player's card. */
  card: CollectionEntry<'cards'>;
  /** This site's advice to a GM, and its scenes. */
  guide?: CollectionEntry<'guides'>;
  scenes: ReadyScene[];
  /** This site's own example of play. */
  example?: CollectionEntry<'examples'>;
  parts: { title: string; rules: Rule[] }[];
  rules: Rule[];
  rulings: Ruling[];
  terms: Term[];
}

export interface Rule {
  id: string;
  title: string;
  /** As displayed, such as "2.3". It changes when rules move; the id never does. */
  number: string;
  part: string;
  game: Game;
  entry: CollectionEntry<'rules'>;
  rulings: Ruling[];
}

export interface Ruling {
  id: RulingId;
  title: string;
  question: string;
  game: Game;
  entry: CollectionEntry<'rulings'>;
  rules: Rule[];
}

export type Term = Omit<CollectionEntry<'glossaries'>['data']['terms'][number], 'rule'> & { rule: Rule };

export interface Book {
  games: Game[];
  rules: Map<string, Rule>;
}

async function buildGame(
  entry: CollectionEntry<'chapters'>,
  ruleEntries: CollectionEntry<'rules'>[],
): Promise<Game> {
  const ofGame = ({ id }: { id: string }) => id === entry.id;
  const card = (await getCollection('cards')).find(ofGame);
  if (!card) throw new Error(`${entry.filePath} has no player’s card. Add how-to-play.mdx beside it.`);
  const game: Game = {
    id: entry.id,
    title: entry.data.title,
    entry,
    card,
    guide: (await getCollection('guides')).find(ofGame),
    scenes: readyScenes
      .filter(({ data }) => data.game === entry.id)
      .sort((a, b) => (a.data.order ?? Infinity) - (b.data.order ?? Infinity) || a.id.localeCompare(b.id)),
    example: (await getCollection('examples')).find(ofGame),
    parts: [],
    rules: [],
    rulings: [],
    terms: [],
  };
  const entries = new Map(ruleEntries.map((rule) => [rule.id, rule]));
  game.parts = outline(entry, ruleEntries).map(({ title, ruleIds }, part) => ({
    title,
    rules: ruleIds
      .flatMap((id) => entries.get(id) ?? [])
      .map((rule, index) => ({
        id: rule.id,
        title: rule.data.title,
        number: `${part + 1}.${index + 1}`,
        part: title,
        game,
        entry: rule,
        rulings: [],
      })),
  }));
  game.rules = game.parts.flatMap((part) => part.rules);
  return game;
}

/** The one registry behind every link, number and export. */
export const getBook = once(async (): Promise<Book> => {
  const ruleEntries = await getCollection('rules');
  const chapters = (await getCollection('chapters')).sort((a, b) => a.data.order - b.data.order);
  const games = await Promise.all(chapters.map((chapter) => buildGame(chapter, ruleEntries)));
  const rules = new Map(games.flatMap((game) => game.rules).map((rule) => [rule.id, rule]));
  const lookUp = (id: string, from: { filePath?: string }) => {
    const rule = rules.get(id);
    if (!rule) throw new Error(`${from.filePath}: there is no rule "${id}" in any chapter.`);
    return rule;
  };
  for (const entry of ruleEntries) lookUp(entry.id, entry);

  const rulingEntries = (await getCollection('rulings')).sort((a, b) => a.id.localeCompare(b.id));
  for (const entry of rulingEntries) {
    const concerned = entry.data.rules.map((slug) => lookUp(`${gameOf(entry.id)}/${slug}`, entry));
    const { game } = lookUp(`${gameOf(entry.id)}/${entry.data.rules[0]}`, entry);
    const { title, question, assumes } = entry.data;
    const unknown = assumes.find((id) => !rulingEntries.some((other) => slugOf(other.id) === id));
    if (unknown) throw new Error(`${entry.filePath}: there is no ruling "${unknown}".`);
    const ruling = { id: slugOf(entry.id) as RulingId, title, question, game, entry, rules: concerned };
    for (const rule of concerned) rule.rulings.push(ruling);
  }

  const glossaries = await getCollection('glossaries');
  for (const game of games) {
    // In reading order: each ruling under the first rule it names.
    game.rulings = game.rules.flatMap((rule) => rule.rulings.filter((ruling) => ruling.rules[0] === rule));
    const glossary = glossaries.find((entry) => entry.id === game.id);
    game.terms =
      glossary?.data.terms.map((term) => ({ ...term, rule: lookUp(`${game.id}/${term.rule}`, glossary) })) ??
      [];
  }
  return { games, rules };
});

/** A component cannot tell which MDX file used it, so this finds the files that hold the bad id. */
export async function unknownId(kind: string, id: string, game = ''): Promise<Error> {
  const collections = await Promise.all(
    (['rules', 'rulings', 'chapters', 'cards', 'guides', 'examples', 'cheatSheets'] as const).map((name) =>
      getCollection(name),
    ),
  );
  const holds = (body = '') => body.includes(`"${id}"`) || body.includes(`'${id}'`);
  const files = collections
    .flat()
    .filter((entry) => entry.id.startsWith(game) && (holds(entry.body) || holds(JSON.stringify(entry.data))));
  return new Error(
    `${files.map((entry) => entry.filePath).join(', ') || 'A page in src/pages'}: there is no ${kind} "${id}".`,
  );
}

export async function getRule(id: string): Promise<Rule> {
  const rule = (await getBook()).rules.get(id);
  if (!rule) throw await unknownId('rule', id);
  return rule;
}
