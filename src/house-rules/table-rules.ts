// All that a table does its own way: the module's house rules, which compute, and rules in words, which do not.
import { RULINGS } from 'virtual:titles';
import {
  differences,
  houseRuleInWords,
  isHouseRule,
  type Game,
  type HouseRules,
} from '@/rules/house-rules.ts';
import type { RulingId } from '@/rules/ids.ts';
import { idsOf } from '@/rules/values.ts';

export interface WordedRule {
  game: Game;
  /** The ruling that it answers, or null for a rule that the table has added. */
  ruling: RulingId | null;
  text: string;
}

export interface TableRules {
  houseRules: HouseRules;
  worded: WordedRule[];
}

export const NO_HOUSE_RULES: TableRules = { houseRules: {}, worded: [] };
export const GAMES: Game[] = ['negotiation', 'influence'];

export const LONGEST_RULE = 1000;
/** For each game, beside its answers to rulings. */
export const MOST_ADDED = 50;

export const rulingsOf = (game?: string) => idsOf(RULINGS).filter((id) => !game || RULINGS[id].game === game);

/** Words whose ruling has gone, or has since gained a switch, answer nothing. They count as an added rule. */
const answersARuling = ({ ruling }: WordedRule) =>
  !!ruling && Object.hasOwn(RULINGS, ruling) && !isHouseRule(ruling);

export const addedRules = (worded: WordedRule[], game?: string) =>
  worded.filter((rule) => !answersARuling(rule) && (!game || rule.game === game));

/** Only its shape, so that what is stored never depends on what the book says today. */
export function isWordedRule(rule: unknown): rule is WordedRule {
  const { game, ruling, text } = Object(rule);
  return GAMES.includes(game) && (ruling === null || typeof ruling === 'string') && typeof text === 'string';
}

/** The table's answer to a ruling, or null where it keeps the default. Every place that shows a ruling asks here. */
export function answerTo(id: RulingId, { houseRules, worded }: TableRules): string | null {
  if (!isHouseRule(id)) return worded.find(({ ruling }) => ruling === id)?.text ?? null;
  return differences(houseRules, {}).includes(id) ? `${houseRuleInWords(id, houseRules)}.` : null;
}

export const answeredRulings = (rules: TableRules, game?: string) =>
  rulingsOf(game).filter((id) => answerTo(id, rules));

/** The rulings that this one's text assumes the default for, but which the table answers its own way. */
export const brokenAssumptions = (id: RulingId, rules: TableRules) =>
  RULINGS[id].assumes?.filter((other) => answerTo(other, rules)) ?? [];

/** The rules of `one` that `other` does not have. */
export const rulesNotIn = (one: TableRules, other: TableRules): TableRules => ({
  houseRules: Object.fromEntries(
    Object.entries(one.houseRules).filter(
      ([id]) => answerTo(id as RulingId, one) !== answerTo(id as RulingId, other),
    ),
  ),
  worded: one.worded.filter(
    (rule) =>
      !other.worded.some(
        ({ game, ruling, text }) => rule.game === game && rule.ruling === ruling && rule.text === text,
      ),
  ),
});

export const hasHouseRules = ({ houseRules, worded }: TableRules) =>
  differences(houseRules, {}).length + worded.length > 0;

export const hasRulesFor = (rules: TableRules, game: string) =>
  answeredRulings(rules, game).length + addedRules(rules.worded, game).length > 0;

export const haveSameWords = (one: TableRules, other: TableRules) =>
  !rulesNotIn(one, other).worded.length && !rulesNotIn(other, one).worded.length;

export const areSameRules = (one: TableRules, other: TableRules) =>
  !hasHouseRules(rulesNotIn(one, other)) && !hasHouseRules(rulesNotIn(other, one));
