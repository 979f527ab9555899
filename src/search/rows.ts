// A question that names a size, a weight or a rating is answered by one row of a table.
import { ROW_INPUTS } from '@/lib/inputs/influence.ts';
import { rowAnchor, ruleHref } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import {
  CHALLENGES,
  COOLDOWNS,
  DEMANDS,
  formatPeriod,
  formatSegments,
  RISKS,
  THREATS,
} from '@/rules/influence/index.ts';
import { capitalise } from '@/rules/words.ts';
import { LONGEST_QUESTION } from './understand.ts';
import { isFiller, rootOf, tokenise } from './words.ts';

export interface RowAnswer {
  /** The address of the rule, and of the rule with that row picked. */
  rule: string;
  url: string;
  says: string;
  /** The names of the inputs that could pick another row. */
  inputs?: string[];
}

const rootsOf = (words: string) => words.split(/\s+/).map(rootOf);

const TOPICS = {
  waiting: rootsOf(
    'cooldown cool wait often frequent frequency soon again between per once every interval delay gap retry reroll timeout recharge next rest pause',
  ),
  demand: rootsOf('demand request ask favour persuade persuasion sway deceive convince concession burden'),
  threat: rootsOf('threat threaten coerce coercion blackmail bluff intimidate'),
  size: rootsOf('segment seg section size clock big long many tick slice'),
  challenge: rootsOf('challenge dc difficulty'),
  rating: rootsOf('number rating rate value mean called'),
  // These ask about something that no such row answers.
  other:
    rootsOf(`patience negotiation timer rival lapse expire expiry month fade fail critical crit switch change already
    lesser odds chance ability why`),
};

const NUMBER_WORDS = new Map(
  Object.entries({ zero: 0, two: 2, three: 3, four: 4, eight: 8, ten: 10, fifteen: 15, twenty: 20 }),
);

const SEGMENTS =
  /\b(\d+|no|without) (?:seg\w*|sections?|slices?|parts?|pieces?|wedges?)\b|\b(\d+) clock\b|\b(?:clock of|size|segments is) (\d+)\b/;

/** The query's words, with each number in digits and apart from its noun. */
function readingOf(words: string[]) {
  const text = words
    .map((word) => NUMBER_WORDS.get(word) ?? word.replace(/^(\d+)(?=\D)|(?<=^\D+)(\d+)$/, ' $1$2 '))
    .join(' ')
    .replace(/ +/g, ' ')
    .replace(/life ?(alter|chang)\w*/, 'life altering');
  const roots = rootsOf(text);
  const size = SEGMENTS.exec(text)?.slice(1).find(Boolean);
  // A row is named by its very word, since the stemmer takes "several" for "severe".
  const names = (part: string) => new RegExp(`\\b${part}(ly)?\\b`).test(text);
  return {
    text,
    numbers: [...new Set(text.match(/\b\d+/g)?.map(Number))].filter((number) => number !== 1),
    segments: size === undefined ? undefined : Number(size) || 0,
    isAbout: (topic: keyof typeof TOPICS) => TOPICS[topic].some((root) => roots.includes(root)),
    /** Whether it has two words running of a row's description, such as "slight discomfort". */
    quotes: (description: string) =>
      tokenise(description).some(
        (word, at, all) => at > 0 && word.length > 3 && text.includes(`${all[at - 1]} ${word}`),
      ),
    /** Whether it is only a row's name, such as "severe demand". */
    asksNothingElse: (name: string) =>
      words.every(
        (word) => isFiller(word) || rootsOf(name.replace('-', ' ').toLowerCase()).includes(rootOf(word)),
      ),
    /** The rows of a table that it names by their id, such as "life altering". */
    named: <Row>(table: Record<string, Row>) =>
      Object.entries(table).filter(([id]) => id.split('-').every(names)),
  };
}

type Reading = ReturnType<typeof readingOf>;

const answer = (rule: RuleId, row: string, says: string): RowAnswer => ({
  rule: ruleHref(rule),
  url: `${ruleHref(rule)}#${rowAnchor(rule, row)}`,
  says,
  inputs: ROW_INPUTS[rule]?.map(({ name }) => name),
});

const CLOCKS = [
  { noun: 'demand', rule: 'influence/persuasion-clock', table: DEMANDS },
  { noun: 'threat', rule: 'influence/coercion-clock', table: THREATS },
] as const;

/** The one demand or threat that is meant. "Severe" is both, so it needs to be told which. */
function weightIn({ isAbout, named, quotes, segments }: Reading) {
  const topics = CLOCKS.filter(({ noun }) => isAbout(noun));
  // "Ask" and "persuade" are said of threats too, but nobody calls a demand a threat.
  const clocks = topics.length ? topics.slice(-1) : CLOCKS;
  const byName = clocks.flatMap((clock) =>
    named<{ segments: number }>(clock.table).map((row) => ({ ...clock, row })),
  );
  const bySize = clocks.flatMap((clock) =>
    Object.entries(clock.table).flatMap((row) => (row[1].segments === segments ? { ...clock, row } : [])),
  );
  const byMeaning = clocks.flatMap((clock) =>
    Object.entries(clock.table).flatMap((row) => (quotes(row[1].means) ? { ...clock, row } : [])),
  );
  const [found, another] = [byName, bySize, byMeaning].find(({ length }) => length) ?? [];
  if (!found || another) return undefined;
  const [id, { segments: size }] = found.row;
  return {
    ...found,
    id,
    size,
    isNamed: byName.length > 0 || !bySize.length,
    subject: `${/^[aeiou]/.test(id) ? 'An' : 'A'} ${id} ${found.noun}`,
  };
}

type Weight = ReturnType<typeof weightIn>;

function cooldownRow(reading: Reading, weight: Weight): RowAnswer | undefined {
  const period = /\b(?:(?:per|an?|every|one|1) (hour|day|week)|(hour|dai|week)ly)\b/.exec(reading.text);
  const asksForSize = period && reading.isAbout('size') && !weight && reading.segments === undefined;
  // Only Cooldown's table is by size, so it answers a question that is only "8 segments".
  const isBareSize =
    /\bseg/.test(reading.text) && reading.asksNothingElse(`${reading.segments} segment clock`);
  if (!reading.isAbout('waiting') && !asksForSize && !isBareSize) return undefined;
  const size = weight?.size ?? reading.segments;
  const subject = weight?.isNamed
    ? `${weight.subject} has ${formatSegments(weight.size)}`
    : capitalise(formatSegments(size ?? 0));
  const rule = ruleHref('influence/cooldown');
  if (size === 0 && weight?.isNamed)
    return { rule, url: rule, says: `${subject}, and the table lists no wait for that.` };
  const periodId = (period?.[1] ?? period?.[2])?.replace('dai', 'day');
  const found = Object.entries(COOLDOWNS).find(([id, row]) =>
    asksForSize ? id === periodId : row.segments === size,
  );
  if (!found) return undefined;
  const [id, { segments, minutes }] = found;
  const lead = weight?.isNamed ? subject : formatSegments(segments);
  return answer('influence/cooldown', id, `${lead}: one Social Action per ${formatPeriod(minutes)}.`);
}

function clockRow({ isAbout, asksNothingElse }: Reading, weight: Weight): RowAnswer | undefined {
  if (!weight || isAbout('waiting') || !(isAbout('size') || asksNothingElse(weight.subject)))
    return undefined;
  return answer(
    weight.rule,
    weight.id,
    `${weight.subject} sets a clock with ${formatSegments(weight.size)}.`,
  );
}

function ratingRow({ text, numbers, named, isAbout }: Reading): RowAnswer | undefined {
  if (isAbout('challenge') && /\brisk\b/.test(text)) return undefined;
  for (const [noun, table, isTopic] of [
    ['challenge', CHALLENGES, isAbout('challenge')],
    ['risk', RISKS, /\brisk\b/.test(text)],
  ] as const) {
    const names = named<{ rating: number }>(table);
    const rated = Object.entries(table).filter(([, { rating }]) => numbers.includes(rating));
    const isAsked = isTopic || (names.length > 0 && (isAbout('rating') || rated.length > 0));
    const [found, another] = rated.length ? rated : names;
    if (isAsked && found && !another)
      return answer(
        `influence/${noun}`,
        found[0],
        `${capitalise(found[0])} is ${capitalise(noun)} ${found[1].rating}.`,
      );
  }
  return undefined;
}

/** `words` are the query's, with its slips mended. */
export function findRow(words: string[]): RowAnswer | undefined {
  const reading = readingOf(words);
  const weighsUp = /\bthreat\b/.test(reading.text) && /\b(demand|ask)\b/.test(reading.text);
  if (words.length > LONGEST_QUESTION || reading.numbers.length > 1 || weighsUp || reading.isAbout('other'))
    return undefined;
  const weight = weightIn(reading);
  return cooldownRow(reading, weight) ?? clockRow(reading, weight) ?? ratingRow(reading);
}
