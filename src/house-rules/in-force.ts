// Which house rules a page follows: those of its link if that has any input, and otherwise the reader's own.
import { atom, computed } from 'nanostores';
import { inputNames } from '@/address/carry.ts';
import { $query, setQuery } from '@/address/query.ts';
import { houseInput, houseParameters, houseQuery, houseRulesIn, WORDS_OF } from '@/lib/inputs/house-rules.ts';
import {
  defaultOf,
  houseRuleIds,
  inForce,
  spelledOut,
  type Game,
  type HouseRules,
} from '@/rules/house-rules.ts';
import { wordsOfCampaign } from './campaign-words.ts';
import { $ownRules } from './own.ts';
import type { TableRules } from './table-rules.ts';

export const pageGame = () => document.documentElement.dataset.game as Game | undefined;

const withHouseRules = (query: URLSearchParams, houseRules: HouseRules) =>
  new URLSearchParams([
    ...[...query].filter(([name]) => ![...houseParameters(), WORDS_OF].includes(name)),
    ...houseQuery(inForce(houseRules, pageGame())),
  ]);

const hasInputs = (query: URLSearchParams) => inputNames().some((name) => query.has(name));

/** The query that this page computes by. */
export const $inputs = computed([$query, $ownRules], (query, own) =>
  hasInputs(query) ? query : withHouseRules(query, own.houseRules),
);

/** Rules in words are the reader's, unless the link is from a campaign of this browser. No stranger's link can supply any. */
export const $wordedInForce = computed(
  [computed($query, (query) => query.get(WORDS_OF)), $ownRules],
  (campaignId, own) => (campaignId && wordsOfCampaign(campaignId)) || own.worded,
);

/** A link speaks only for its own page's game. */
export const $rulesInForce = computed(
  [$inputs, $ownRules, $wordedInForce],
  (inputs, own, worded): TableRules => {
    const ofThisGame = spelledOut(houseRulesIn(inputs), pageGame());
    return { houseRules: inForce({ ...own.houseRules, ...ofThisGame }), worded };
  },
);

/** `wordsOf` is the campaign whose rules in words these are, if they are not the reader's. */
export type RulesOnShow = TableRules & { wordsOf?: string | null };

/** At the table, the open campaign's rules stand in for the page's. */
export const $campaignRules = atom<RulesOnShow | null>(null);

export const rulesOnShow = (): RulesOnShow =>
  $campaignRules.get() ?? { ...$rulesInForce.get(), wordsOf: $query.get().get(WORDS_OF) };

/** Puts the reader's own rules in the address, in place of the link's. */
export function followOwnRules() {
  if (hasInputs($query.get())) setQuery(withHouseRules($query.get(), $ownRules.get().houseRules));
}

/** The query that makes another page follow these rules, even where they are the default and the reader's are not. */
export function queryFollowing({ houseRules, wordsOf }: RulesOnShow, own: TableRules, game?: string) {
  const named = houseRuleIds(game).filter((id) => id in houseRules || id in own.houseRules);
  const query = new URLSearchParams(
    named.map((id) => [houseInput(id).name, String(houseRules[id] ?? defaultOf(id))]),
  );
  if (wordsOf) query.set(WORDS_OF, wordsOf);
  return String(query);
}
