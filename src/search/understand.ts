import { knows, type Lexicon } from './lexicon.ts';
import { respell } from './spelling.ts';
import { conceptOf, isFiller, plainerForms, tokenise } from './words.ts';

/** Far above any real question. The rest of a longer paste is not read. */
export const MAX_QUERY_LENGTH = 300;

/** In words. A longer query tells a story, so no pattern of words is sure to be its question. */
export const LONGEST_QUESTION = 15;

export interface Understood {
  /** The words as they were read. */
  words: string[];
  concepts: string[];
  /** The query as it was read, if a word had to be changed. */
  corrected: string | null;
  unknown: string[];
}

export function understand(lexicon: Lexicon, query: string): Understood {
  const typed = tokenise(query.slice(0, MAX_QUERY_LENGTH));
  const words: string[] = [];
  const concepts: string[] = [];
  const unknown = new Set<string>();
  let changed = false;

  // "cool down" is "cooldown" too.
  function joinedAt(index: number) {
    const pair = typed.slice(Math.max(0, index), index + 2);
    const isPair = pair.length === 2 && pair.every((part) => part.length > 1) && !pair.every(isFiller);
    return isPair && lexicon.phrases.has(conceptOf(pair.join(''))) ? pair.join('') : null;
  }

  function neighboursOf(index: number) {
    const nearest = [
      typed.slice(0, index).findLast((word) => !isFiller(word)),
      typed.slice(index + 1).find((word) => !isFiller(word)),
    ];
    return nearest.flatMap((word) => (word ? conceptOf(word) : []));
  }

  function read(meant: string[], ...shown: string[]) {
    concepts.push(...meant.filter((word) => !isFiller(word)).map(conceptOf));
    words.push(...shown);
  }

  for (const [index, word] of typed.entries()) {
    const joined = joinedAt(index);
    if (joined) concepts.push(conceptOf(joined));
    const form = [word, ...plainerForms(word)].find((candidate) => knows(lexicon, candidate));
    if (joined || joinedAt(index - 1)) words.push(word);
    else if (form) read([form], word);
    else {
      const meant = respell(lexicon, word, {
        neighbours: neighboursOf(index),
        unfinished: index === typed.length - 1,
      });
      if (meant) changed = true;
      else unknown.add(word);
      read(meant ?? [], ...(meant ?? [word]));
    }
  }

  return {
    words,
    concepts: [...new Set(concepts)],
    corrected: changed ? words.join(' ') : null,
    unknown: [...unknown],
  };
}
