import type { Lexicon } from './lexicon.ts';
import type { Understood } from './understand.ts';
import { rootOf, tokenise } from './words.ts';

/** The ways of asking what a word means. Each captures the word. */
const QUESTIONS = [
  /^(?:\w+ )?what (?:(?:does|do|did|is|s) )?(?:it mean by |you mean by |meant by )(.+)/,
  /^(?:\w+ )?what (?:(?:does|do|did|is|s) )?(.+?) (?:even |actually )?(?:means?|stands? for)\b/,
  /\b(?:define|definition (?:of|for)|meaning of|glossary)\s(.+)/,
  /^(?:definition|meaning) (.+)/,
  /(.+) (?:definition|meaning|defined|means)$/,
];

const LABELS = /\b(?:a|an|the|word|term|in|negotiation|influence)\b/g;

const keyOf = (text: string) => tokenise(text.toLowerCase().replace(LABELS, '')).map(rootOf).join(' ');

/** "Player Character (PC)" goes by either name, "Outcome of a roll" by its noun, and a clock by its first word. */
const namesOf = (term: string) => [...term.split(/[()]/), term.replace(/ (of .*|clock)$/i, '')].map(keyOf);

/** The glossary's entries for the term whose meaning a query asks for. The game named, or else the open one, is first. */
export function findDefinitions(
  { entries }: Lexicon,
  query: string,
  { words }: Understood,
  openGame?: string,
): number[] {
  const asked = [tokenise(query), words]
    .flatMap((read) => QUESTIONS.flatMap((question) => question.exec(read.join(' '))?.[1] ?? []))
    .map(keyOf)
    .filter(Boolean);
  const game = entries.find((entry) => words.includes(entry.game))?.game ?? openGame;
  return [...entries.entries()]
    .filter(([, { kind, title }]) => kind === 'term' && namesOf(title).some((name) => asked.includes(name)))
    .sort(([, a], [, b]) => Number(b.game === game) - Number(a.game === game))
    .map(([place]) => place);
}
