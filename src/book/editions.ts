// The editions in content/editions/, and the history of the text through them up to today's.
import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { parse } from 'yaml';
import { EDITIONS_FOLDER, wordingsOf, type Kind, type Wordings } from '@/cli/wording.ts';
import { changesBetween, vanishedBetween, type Change } from './changes.ts';
import { exportTexts } from './export-texts.ts';
import { once } from './once.ts';

export interface Edition {
  number: number;
  /** As in 2026-12-31. */
  date: string;
  note?: string;
}

/** What one edition changed. With no `edition`, it is what has changed since the last one. */
export interface Revision {
  edition?: Edition;
  previous: Edition;
  changes: Change[];
}

const wordings = v.record(
  v.string(),
  v.object({
    number: v.optional(v.string()),
    title: v.string(),
    text: v.string(),
    columns: v.optional(v.string()),
    rows: v.optional(v.array(v.string())),
  }),
);

const editionFile = v.object({
  date: v.pipe(v.string(), v.isoDate()),
  note: v.optional(v.string()),
  rules: wordings,
  rulings: wordings,
  terms: wordings,
});

function readEdition(number: number): { edition: Edition; wordings: Wordings } {
  const path = `${EDITIONS_FOLDER}/${number}.yaml`;
  try {
    const { date, note, ...frozen } = v.parse(
      editionFile,
      parse(readFileSync(path, 'utf8'), { schema: 'failsafe' }),
    );
    return { edition: { number, date, note }, wordings: frozen };
  } catch (error) {
    throw new Error(
      `${path} cannot be read as an edition: ${v.isValiError(error) ? v.summarize(error.issues) : error}`,
    );
  }
}

/** `revisions` are newest first. The first edition is not among them, since nothing came before it. */
export const getHistory = once(async () => {
  const files = readdirSync(EDITIONS_FOLDER).filter((name) => /^\d+\.yaml$/.test(name));
  const frozen = files.map((_, at) => readEdition(at + 1));
  const [first, last] = [frozen[0], frozen.at(-1)];
  if (!first || !last) throw new Error(`${EDITIONS_FOLDER} must hold at least 1.yaml.`);
  const today = wordingsOf(await exportTexts());

  const revisions = frozen.map(({ edition: previous, wordings: earlier }, at): Revision => {
    const vanished = vanishedBetween(earlier, today);
    if (vanished.length)
      throw new Error(
        `\nEdition ${previous.number} has these ids, and links to them must keep working. Put them back. docs/editing.md says how to withdraw a rule.\n${vanished.join('\n')}`,
      );
    const next = frozen[at + 1];
    return { edition: next?.edition, previous, changes: changesBetween(earlier, next?.wordings ?? today) };
  });
  const changedSince = !!revisions.at(-1)?.changes.length;
  return {
    first: first.edition,
    latest: { ...last.edition, changedSince },
    revisions: revisions.filter(({ edition }) => edition || changedSince).toReversed(),
  };
});

/** Each change to one rule, ruling or term, newest first. */
export const historyOf = async (kind: Kind, id: string) =>
  (await getHistory()).revisions.flatMap(({ changes, ...when }) =>
    changes.flatMap((change) => (change.kind === kind && change.id === id ? { ...change, ...when } : [])),
  );

/** The displayed numbers that a rule has had before its present one, newest first. */
export const formerNumbersOf = async (id: string) =>
  (await historyOf('rules', id)).flatMap(
    ({ isRenumbered, before }) => (isRenumbered && before?.number) || [],
  );

export const dateInWords = ({ date }: Edition) =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** As in "in edition 2, of 3 May 2027". */
export const whenInWords = ({ edition, previous }: Omit<Revision, 'changes'>) =>
  `${edition ? 'in' : 'since'} edition ${(edition ?? previous).number}, of ${dateInWords(edition ?? previous)}`;

/** What a print or a download says of its text. */
export async function editionInWords() {
  const { latest } = await getHistory();
  return `Edition ${latest.number}, of ${dateInWords(latest)}${latest.changedSince ? ', with later changes' : ''}`;
}
