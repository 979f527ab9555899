import { plainDigits } from '@/lib/inputs/numbers.ts';
import type { Lexicon } from './lexicon.ts';
import type { Understood } from './understand.ts';
import { WEAK } from './thesaurus.ts';
import { isFiller } from './words.ts';

const NUMBER = /(?<![\d.])(\d{1,3})\s?[.,]\s?(\d{1,3})(?![\d%]|\.\d)/;
const LABELS = ['section', 'sec', 'chapter', 'paragraph', 'para', 'number', 'see', 'read'];

/**
 * The rules that a query asks for by displayed number: "4.2", "§4.2.", "what does influence 4.2 say". Rules that once
 * had the number come last. A `lead` opens the hit's excerpt, and says whether the rule has the number now.
 */
export function findByNumber(
  { entries }: Lexicon,
  query: string,
  { words }: Understood,
  openGame?: string,
): { place: number; lead: string }[] {
  const [, part, position] = NUMBER.exec(plainDigits(query)) ?? [];
  if (!part) return [];
  const asked = `${+part}.${Number(position)}`;
  const rest = words
    .map((word) => word.replace(/\p{Nd}/gu, ''))
    .filter((word) => word && !isFiller(word) && !WEAK.has(word) && !LABELS.includes(word));
  const names = (game: string) => (word: string) =>
    word.length >= 3 && (game.startsWith(word) || word.startsWith(game));
  const games = [...new Set(entries.map(({ game }) => game))].filter(
    (game) => game && rest.some(names(game)),
  );

  // Among other words, as in "wait 1.5 hours", it is a rule's number only if it is said to be.
  const isAlone = rest.every((word) => games.some((game) => names(game)(word)));
  if (!isAlone && !/§|\brule\b/i.test(query)) return [];
  const inGame = [...entries.entries()]
    .filter(([, { game }]) => !games.length || games.includes(game))
    .sort(([, a], [, b]) => Number(b.game === openGame) - Number(a.game === openGame));
  return [
    ...inGame
      .filter(([, { number }]) => number === asked)
      .map(([place]) => ({ place, lead: `Rule ${asked}.` })),
    ...inGame
      .filter(([, { number, formerNumbers }]) => number !== asked && formerNumbers?.includes(asked))
      .map(([place, { number }]) => ({ place, lead: `This rule was once ${asked}, and is now ${number}.` })),
  ];
}
