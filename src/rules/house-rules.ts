// The rulings that a table may answer its own way. Links, controls, saves and rules.json all derive from this list.
import type { RuleId, RulingId } from './ids.ts';
import { cite, type Citation } from './outcome.ts';
import { fields, idsOf, oneOf, wholeNumber } from './values.ts';
import { count } from './words.ts';

export type Game = 'negotiation' | 'influence';

interface Choices {
  game: Game;
  /** What each value means. The first is the default. */
  values: Record<string, string>;
}

interface Amount {
  game: Game;
  /** Its name in a link, and on its field. */
  parameter: string;
  label: string;
  usual: number;
  min: number;
  max: number;
  says(value: number): string;
}

export type Switch = Choices | Amount;

/** The sections that an opposing success moves. `strong` holds only under the house rule `emptying-amount`. */
export const OPPOSING = { usual: 1, strong: 2 };

export const HOUSE_RULES = {
  'success-costs-patience': {
    game: 'negotiation',
    values: {
      yes: 'A successful Check costs Patience too',
      no: 'A successful Check costs no Patience, even a Weak one',
    },
  },
  'both-clocks-fill': {
    game: 'negotiation',
    values: {
      ask: 'If one Check fills both clocks, the GM decides',
      persuasion: 'If one Check fills both clocks, Persuasion counts first',
      patience: 'If one Check fills both clocks, Patience counts first',
    },
  },
  'emptying-amount': {
    game: 'negotiation',
    values: {
      one: `An opposing success moves a clock by ${OPPOSING.usual}, even a Strong one`,
      'strong-two': `A Strong opposing success moves a clock by ${OPPOSING.strong}`,
    },
  },
  'failure-counts': {
    game: 'influence',
    values: {
      yes: 'A failed roll starts the cooldown and renews the month',
      no: 'A failed roll starts no cooldown and does not renew the month',
    },
  },
  'after-discovery': {
    game: 'influence',
    values: {
      keep: 'Discovering a trick leaves the clock its ticks',
      reset: 'Discovering a trick takes an open clock back to 0',
    },
  },
  'no-segment-cooldown': {
    game: 'influence',
    values: {
      none: 'A clock with no segments has no cooldown',
      hour: 'A clock with no segments allows one Social Action an hour',
    },
  },
  'length-of-a-month': {
    game: 'influence',
    parameter: 'month',
    label: 'Days in a month',
    usual: 30,
    min: 1,
    max: 1000,
    says: (days: number) => `A month is ${count(days, 'day')}`,
  },
} as const satisfies { [Id in RulingId]?: Switch };

export type HouseRuleId = keyof typeof HOUSE_RULES;

/** A ruling that is left out has its default. A state holds only its own game's, and only those that differ. */
export type HouseRules = {
  [Id in HouseRuleId]?: (typeof HOUSE_RULES)[Id] extends { values: infer Values } ? keyof Values : number;
};

export const isHouseRule = (id: string): id is HouseRuleId => Object.hasOwn(HOUSE_RULES, id);

export const switchOf = (id: HouseRuleId): Switch => HOUSE_RULES[id];

export const houseRuleIds = (game?: string) =>
  idsOf(HOUSE_RULES).filter((id) => !game || switchOf(id).game === game);

export function defaultOf(id: HouseRuleId) {
  const declared = switchOf(id);
  return 'values' in declared ? (idsOf(declared.values)[0] as string) : declared.usual;
}

/** Every ruling spelled out, so that these replace a table's rules where a few would only amend them. */
export const spelledOut = (houseRules: HouseRules, game?: Game): HouseRules =>
  Object.fromEntries(houseRuleIds(game).map((id) => [id, houseRules[id] ?? defaultOf(id)]));

export function houseRuleInWords(id: HouseRuleId, houseRules: HouseRules): string {
  const [declared, value] = [switchOf(id), houseRules[id] ?? defaultOf(id)];
  return 'values' in declared ? (declared.values[value] ?? '') : declared.says(Number(value));
}

/** The rulings that two tables answer differently. */
export const differences = (one: HouseRules, other: HouseRules, game?: string) =>
  houseRuleIds(game).filter((id) => (one[id] ?? defaultOf(id)) !== (other[id] ?? defaultOf(id)));

/** Only those that differ from the defaults, and with `game` only its own. */
export const inForce = (houseRules: HouseRules, game?: Game): HouseRules =>
  Object.fromEntries(differences(houseRules, {}, game).map((id) => [id, houseRules[id]]));

/** Returns the house rules as they are, or throws for an unknown ruling or value. */
export function checkHouseRules(houseRules: HouseRules = {}): HouseRules {
  for (const [id, value] of Object.entries(fields('houseRules', houseRules))) {
    const declared = switchOf(oneOf('A house rule', id, houseRuleIds()));
    if (value === undefined) continue;
    if ('values' in declared) oneOf(`The house rule ${id}`, value as string, idsOf(declared.values));
    else wholeNumber(`The house rule ${id}`, value as number, declared.min, declared.max);
  }
  return houseRules;
}

/** Like `cite`, and it marks those of its rulings that this table answers its own way. */
export function citeUnder(houseRules: HouseRules, ...parts: Parameters<typeof cite>): Citation {
  const citation = cite(...parts);
  const own = citation.rulings.filter((id) => id in houseRules);
  return own.length ? { ...citation, houseRules: own as HouseRuleId[] } : citation;
}

/** Says how this table answers one ruling. */
export const citeAnswer = (houseRules: HouseRules, rule: RuleId, id: HouseRuleId) =>
  citeUnder(houseRules, `${houseRuleInWords(id, houseRules)}.`, rule, id);
