import { knows, type Lexicon } from './lexicon.ts';
import { respell } from './spelling.ts';
import { conceptOf, isFiller, tokenise } from './words.ts';

/** Far above any real question. The rest of a longer paste is not read. */
export const MAX_QUERY_LENGTH = 300;

export interface Understood {
  concepts: string[];
  /** The words as they were read. */
  text: string;
  /** The query as it was read, if a word had to be changed. */
  corrected: string | null;
  unknown: string[];
}

export function understand(lexicon: Lexicon, query: string): Understood {
  const typed = tokenise(query.slice(0, MAX_QUERY_LENGTH));
  const words: string[] = [];
  const joins: string[] = [];
  const unknown: string[] = [];
  let changed = false;

  // "cool down" is "cooldown" too.
  const joinedAt = (index: number) => {
    const pair = typed.slice(Math.max(0, index), index + 2);
    const joined = pair.join('');
    return pair.length === 2 &&
      pair.every((part) => part.length > 1) &&
      !pair.every(isFiller) &&
      lexicon.phrases.has(conceptOf(joined))
      ? joined
      : null;
  };

  for (const [index, word] of typed.entries()) {
    const joined = joinedAt(index);
    if (joined) joins.push(joined);
    const known = knows(lexicon, word) || joined || joinedAt(index - 1);
    const meant = known ? null : respell(lexicon, word, index === typed.length - 1);
    if (meant) changed = true;
    else if (!known) unknown.push(word);
    words.push(...(meant ?? [word]));
  }

  const meaningful = [...words, ...joins].filter((word) => !isFiller(word) && !unknown.includes(word));
  return {
    concepts: [...new Set(meaningful.map(conceptOf))],
    text: words.join(' '),
    corrected: changed ? words.join(' ') : null,
    unknown: [...new Set(unknown)],
  };
}
