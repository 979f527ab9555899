import { capitalise } from '@/rules/words.ts';

const SHORT = 8;

/**
 * Shortens long names to fit a chip or a clock. A PC keeps the first word of their name, and anyone else the last.
 * Names stay whole where that word would not tell two people apart.
 */
export function shortNames(people: { id: string; name: string; isPc?: boolean }[]) {
  const words = people.map(({ name, isPc }) => {
    const plain = name.replace(/[\u2066-\u2069]/g, '');
    const word = plain.split(/\s+/).at(isPc ? 0 : -1) ?? '';
    return plain.length > SHORT && /^\p{L}.{2}/u.test(word) && !/^the$/i.test(word)
      ? capitalise(word)
      : plain;
  });
  return new Map(
    people.map(({ id, name }, at) => [
      id,
      words.filter((word) => word === words[at]).length > 1 ? name : (words[at] ?? name),
    ]),
  );
}
