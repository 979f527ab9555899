// Which house rules a page follows: those of its link if that has any input, and otherwise the reader's own.
import { atom, computed } from 'nanostores';
import { inputNames } from '@/address/carry.ts';
import { $query, setQuery } from '@/address/query.ts';
import { houseInput, houseParameters, houseQuery, houseRulesIn } from '@/lib/inputs/house-rules.ts';
import {
  defaultOf,
  houseRuleIds,
  inForce,
  spelledOut,
  type Game,
  type HouseRules,
} from '@/rules/house-rules.ts';
import { $ownRules } from './own.ts';
import type { TableRules } from './table-rules.ts';

export const pageGame = () => document.documentElement.dataset.game as Game | undefined;

const withHouseRules = (query: URLSearchParams, houseRules: HouseRules) =>
  new URLSearchParams([
    ...[...query].filter(([name]) => !houseParameters().includes(name)),
    ...houseQuery(inForce(houseRules, pageGame())),
  ]);

const hasInputs = (query: URLSearchParams) => inputNames().some((name) => query.has(name));

/** The query that this page computes by. */
export const $inputs = computed([$query, $ownRules], (query, own) =>
  hasInputs(query) ? query : withHouseRules(query, own.houseRules),
);

/** A link speaks only for its own page's game. Rules in words are always the reader's. */
export const $rulesInForce = computed([$inputs, $ownRules], (inputs, own): TableRules => {
  const ofThisGame = spelledOut(houseRulesIn(inputs), pageGame());
  return { houseRules: inForce({ ...own.houseRules, ...ofThisGame }), worded: own.worded };
});

/** At the table, the open campaign's rules stand in for the page's. */
export const $campaignRules = atom<TableRules | null>(null);

export const rulesOnShow = () => $campaignRules.get() ?? $rulesInForce.get();

/** Puts the reader's own rules in the address, in place of the link's. */
export function followOwnRules() {
  if (hasInputs($query.get())) setQuery(withHouseRules($query.get(), $ownRules.get().houseRules));
}

/** The query that makes another page follow these rules, even where they are the default and the reader's are not. */
export function queryFollowing({ houseRules }: TableRules, own: TableRules, game?: string) {
  const named = houseRuleIds(game).filter((id) => id in houseRules || id in own.houseRules);
  return String(
    new URLSearchParams(named.map((id) => [houseInput(id).name, String(houseRules[id] ?? defaultOf(id))])),
  );
}
