import distance from 'damerau-levenshtein';
import { knows, TITLE_PULL, type Lexicon } from './lexicon.ts';
import { isFiller } from './words.ts';

/** How a word sounds, roughly: most misspellings get the vowels and doubled letters wrong. */
const skeleton = (word: string) =>
  word
    .replace(/ph/g, 'f')
    .replace(/[tcs]h?i(?=[aeo])|sh|c(?=[eiy])|z/g, 's')
    .replace(/c|q/g, 'k')
    .replace(/^[aeiou]/, '_')
    .replace(/[aeiouy]/g, '')
    .replace(/(.)\1+/g, '$1');

const letters = (word: string) => [...word].sort().join('');

/** Lower is likelier. Short words are held to more, or every real word would be a slip for some rule's. */
function cost(typed: string, word: string): number {
  if (Math.abs(typed.length - word.length) > 3 || word.length < 4) return Infinity;
  const sameSound = skeleton(typed) === skeleton(word);
  const swapped = letters(typed) === letters(word);
  if (!sameSound && !swapped && typed[0] !== word[0] && typed.length < 8) return Infinity;

  const { steps } = distance(typed, word);
  const { length } = typed;
  const oneSlip =
    length > 5 ||
    swapped ||
    (length === 5 ? sameSound || word.length > length : sameSound && word.length > length);
  const allowed = length >= 8 ? (sameSound ? 3 : 2) : length >= 6 && sameSound ? 2 : +oneSlip;
  // People rarely get the start of a word wrong.
  const sameStart = typed.slice(0, 3) === word.slice(0, 3);
  return steps <= allowed ? steps - (sameSound || swapped ? 0.5 : 0) - (sameStart ? 0.2 : 0) : Infinity;
}

function best(lexicon: Lexicon, costOf: (word: string, pull: number) => number) {
  let found = { word: '', cost: Infinity };
  for (const [word, pull] of lexicon.spellings) {
    const total = costOf(word, pull) - Math.log1p(pull) / 20;
    if (total < found.cost) found = { word, cost: total };
  }
  return found;
}

/** "patienceclock" as its two words. */
function split(lexicon: Lexicon, typed: string): string[] | null {
  const isPart = (part: string) =>
    (part.length > 2 || (part.length > 1 && /^(no|up)$/.test(part))) &&
    !isFiller(part) &&
    knows(lexicon, part);
  for (let at = typed.length - 2; at > 1; at--) {
    const parts = [typed.slice(0, at), typed.slice(at)];
    if (parts.every(isPart)) return parts;
  }
  return null;
}

/** The known words that an unknown one most likely meant. The last word of a query may be half typed. */
export function respell(lexicon: Lexicon, typed: string, unfinished: boolean): string[] | null {
  if (typed.length > 30 || /\d/.test(typed)) return null;
  const completed = best(lexicon, (word, pull) =>
    unfinished && word.startsWith(typed) && (typed.length > 4 || pull >= TITLE_PULL) ? 0 : Infinity,
  );
  if (completed.word) return [completed.word];
  const corrected = best(lexicon, (word) => cost(typed, word));
  if (corrected.cost <= 1) return [corrected.word];
  return split(lexicon, typed) ?? (corrected.word ? [corrected.word] : null);
}
