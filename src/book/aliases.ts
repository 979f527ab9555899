import { getCollection } from 'astro:content';
import { ruleHref, rulingHref } from '@/lib/links.ts';
import { idsOf } from '@/rules/values.ts';
import type { Game } from './book.ts';
import { otherPagesOf } from './pages.ts';

/** The words by which search finds a game's pages, by address. It throws for an id that has no page. */
export async function aliasesOf(game: Game): Promise<Map<string, string[]>> {
  const file = (await getCollection('aliases')).find(({ id }) => id === game.id);
  const addresses = {
    pages: otherPagesOf(game).map(({ url }) => url),
    rules: game.rules.map(({ id }) => ruleHref(id)),
    rulings: game.rulings.map(({ id }) => rulingHref(id)),
  };
  const aliases = new Map<string, string[]>();
  for (const kind of idsOf(addresses)) {
    for (const [id, words] of Object.entries(file?.data[kind] ?? {})) {
      const url = addresses[kind].find((address) => address.endsWith(`/${id}/`));
      if (!url) throw new Error(`${file?.filePath}: there is no "${id}" among this game’s ${kind}.`);
      aliases.set(url, words);
    }
  }
  return aliases;
}
