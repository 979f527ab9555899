// What an edition freezes. The build and the command that makes an edition both read it from the book's export.

/** The words of one rule, ruling or term, without their markup. */
export interface Wording {
  /** A rule's displayed number. */
  number?: string;
  title: string;
  text: string;
  /** The column headings of a rule's tables, which `text` leaves out. */
  columns?: string;
  /** The ids of the rows of a rule's tables. */
  rows?: string[];
}

/** The parts of a wording that a reader sees. */
export const WORDED = ['title', 'text', 'columns'] as const;

export const KINDS = ['rules', 'rulings', 'terms'] as const;
export type Kind = (typeof KINDS)[number];

/** For each kind, the wordings by id, in reading order. */
export type Wordings = Record<Kind, Record<string, Wording>>;

/** As much of `rules.json` as an edition needs. */
interface Exported {
  rules: {
    id: string;
    number: string;
    title: string;
    text: string;
    tables: { columns: string[]; rows: { id: string }[] }[];
  }[];
  rulings: { id: string; title: string; question: string; text: string }[];
  glossary: { id: string; game: string; term: string; definition: string }[];
}

export const wordingsOf = ({ rules, rulings, glossary }: Exported): Wordings => ({
  rules: Object.fromEntries(
    rules.map(({ id, number, title, text, tables }) => {
      const rows = tables.flatMap((table) => table.rows.map((row) => row.id));
      const columns = tables.flatMap((table) => table.columns).join(' · ');
      return [id, { number, title, text, ...(tables.length > 0 && { columns, rows }) }];
    }),
  ),
  rulings: Object.fromEntries(
    rulings.map(({ id, title, question, text }) => [id, { title, text: `${question}\n\n${text}` }]),
  ),
  terms: Object.fromEntries(
    glossary.map(({ id, game, term, definition }) => [`${game}--${id}`, { title: term, text: definition }]),
  ),
});

export const EDITIONS_FOLDER = 'content/editions';
