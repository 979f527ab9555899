// An input that a link has cut off or misspelt must not fall back to its default, which would give a wrong answer.
import distance from 'damerau-levenshtein';
import { LOST } from './inputs/input.ts';
import { mendedQuery, parseQuery } from './parse-query.ts';

function isMisspelling(typed: string, name: string) {
  const slipsAllowed = name.length > 4 && typed[0] === name[0] ? 2 : 1;
  return typed.length > 2 && (name.startsWith(typed) || distance(typed, name).steps <= slipsAllowed);
}

/** A link's parameters. Each of `names` that it meant, but gave no value for, holds `LOST` and what is left of it. */
export function readQuery(search: string, names: string[]): URLSearchParams {
  const pieces = mendedQuery(search).split('&');
  const written = pieces.filter(Boolean);
  const pairs = [...parseQuery(search, names)];
  const query = new URLSearchParams();
  for (const [index, [typed, text]] of pairs.entries()) {
    const isLast = index === pairs.length - 1 && pieces.at(-1) !== '';
    const isCut = !text && (isLast || !written[index]?.includes('='));
    const meant = names.includes(typed)
      ? [typed].filter(() => isCut)
      : names.filter(
          (name) =>
            !pairs.some(([given]) => given === name) &&
            (isMisspelling(typed, name) || (isCut && typed && name.startsWith(typed))),
        );
    if (!meant.length) query.append(typed, text);
    for (const name of meant) query.append(name, LOST + typed);
  }
  return query;
}
