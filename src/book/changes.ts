// What differs between one edition of the text and the next.
import { diffWords } from 'diff';
import { KINDS, WORDED, type Kind, type Wording, type Wordings } from '@/cli/wording.ts';

export interface Change {
  kind: Kind;
  id: string;
  /** It has none if it was added. */
  before?: Wording;
  after: Wording;
  isReworded: boolean;
  isRenumbered: boolean;
}

/** Where lines and paragraphs break is markup, as links and emphasis are. */
const wordsOf = (text = '') => text.split(/\s+/).join(' ');

export const rewordedParts = (before: Wording, after: Wording) =>
  WORDED.filter((part) => wordsOf(before[part]) !== wordsOf(after[part]));

export const changesBetween = (earlier: Wordings, later: Wordings): Change[] =>
  KINDS.flatMap((kind) =>
    Object.entries(later[kind]).flatMap(([id, after]) => {
      const before = earlier[kind][id];
      const isReworded = !!before && rewordedParts(before, after).length > 0;
      const isRenumbered = !!before && before.number !== after.number;
      return !before || isReworded || isRenumbered
        ? { kind, id, before, after, isReworded, isRenumbered }
        : [];
    }),
  );

const idsIn = (wordings: Wordings) =>
  KINDS.flatMap((kind) =>
    Object.entries(wordings[kind]).flatMap(([id, { rows = [] }]) =>
      [id, ...rows.map((row) => `${id}--${row}`)].map((each) => `${kind}: ${each}`),
    ),
  );

/** The rules, rows, rulings and terms that `earlier` has, and `later` lacks. */
export function vanishedBetween(earlier: Wordings, later: Wordings) {
  const kept = new Set(idsIn(later));
  return idsIn(earlier).filter((id) => !kept.has(id));
}

/** The later text, with the words that were taken out of it put back in their places. */
export const wordByWord = (before = '', after = '') =>
  diffWords(before, after).map(({ value, added, removed }) => ({
    value,
    as: added ? ('added' as const) : removed ? ('removed' as const) : ('kept' as const),
  }));
