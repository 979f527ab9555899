// The link to "Our table's rules". Rules in words go in its fragment, which has room for them and which no server sees.
import { houseParameters, houseQuery, readHouseRules } from '@/lib/inputs/house-rules.ts';
import { houseRulesHref, withQuery } from '@/lib/links.ts';
import { readQuery } from '@/lib/read-query.ts';
import { bad, good, type Result } from '@/lib/result.ts';
import { inForce, type HouseRules } from '@/rules/house-rules.ts';
import { inSentence } from '@/rules/words.ts';
import { pack, unpack } from '@/share/link-data.ts';
import type { OwnRules } from './own.ts';
import { GAMES, isWordedRule, LONGEST_RULE, MOST_ADDED, rulingsOf, type WordedRule } from './table-rules.ts';

const NAME = 'table';
/** Names the ruling that the link was shared from. */
export const RULING = 'ruling';
const FRAGMENT = '#words=';

/** A link that starts with the first of these and does not end with the second was cut off. Older links have neither. */
const [START, END] = ['start', 'end'];

/** The address for the house rules that have a choice. `words` counts those in the fragment, to tell if that gets lost. */
export function rulesHref(houseRules: HouseRules, name = '', words = 0, ruling = '') {
  const query = new URLSearchParams([[START, '1'], [NAME, inSentence(name)], ...houseQuery(houseRules)]);
  if (words) query.set('words', String(words));
  if (ruling) query.set(RULING, ruling);
  query.set(END, '1');
  return withQuery(houseRulesHref(), String(query));
}

export async function linkToRules({ name, houseRules, worded }: OwnRules, ruling?: string) {
  const words = worded.length ? FRAGMENT + (await pack(JSON.stringify(worded))) : '';
  return location.origin + rulesHref(houseRules, name, worded.length, ruling) + words;
}

async function wordedIn(hash: string): Promise<Result<WordedRule[]>> {
  const text = await unpack(hash.slice(FRAGMENT.length));
  if (!text.ok) return text;
  const rules: unknown = await new Response(text.value).json().catch(() => null);
  if (!Array.isArray(rules) || !rules.every(isWordedRule))
    return bad('This link holds rules that this site cannot read.');
  const isTooMuch =
    rules.length > GAMES.length * MOST_ADDED + rulingsOf().length ||
    rules.some((rule) => rule.text.length > LONGEST_RULE);
  return isTooMuch
    ? bad(
        `This link holds more than ${MOST_ADDED} added rules for a game, or one of over ${LONGEST_RULE} characters.`,
      )
    : good(rules);
}

/** Null if the address has no table's rules in it. */
export async function rulesInLink({
  search,
  hash,
}: Pick<URL, 'search' | 'hash'>): Promise<Result<OwnRules> | null> {
  const names = [...houseParameters(), 'words'];
  // A table may have no name, so an empty one is not a cut.
  const query = readQuery(search, names);
  if (query.has(START) && query.get(END) !== '1')
    return bad('This link is cut off. Ask for it again, and copy all of it.');
  if (![NAME, ...names].some((name) => query.has(name))) return null;
  const { houseRules, faults } = readHouseRules(query);
  if (faults.length) return bad(...faults.flatMap(({ problems }) => problems));
  const worded = query.has('words') ? await wordedIn(hash) : good([]);
  return worded.ok
    ? good({ name: inSentence(query.get(NAME) ?? ''), houseRules: inForce(houseRules), worded: worded.value })
    : worded;
}
