// House rules as link parameters. What this browser has chosen is kept in the same form.
import {
  defaultOf,
  houseRuleIds,
  inForce,
  switchOf,
  type HouseRuleId,
  type HouseRules,
} from '@/rules/house-rules.ts';
import { choice, read, type Input } from './input.ts';
import { whole } from './numbers.ts';

function inputFor(id: HouseRuleId): Input<string | number> {
  const declared = switchOf(id);
  return 'values' in declared
    ? choice(id, `The house rule “${id}”`, Object.keys(declared.values), String(defaultOf(id)))
    : whole(declared.parameter, declared.label, declared.min, declared.max, declared.usual);
}

const INPUTS = new Map(houseRuleIds().map((id) => [id, inputFor(id)]));

export const houseInput = (id: HouseRuleId) => INPUTS.get(id) as Input<string | number>;

/** A link from the table names its campaign here, so that this browser shows that campaign's rules in words. */
export const WORDS_OF = 'words-of';

export const houseParameters = (game?: string) => houseRuleIds(game).map((id) => houseInput(id).name);

/** The house rules that a link names, even at their defaults, and a message for each bad value. */
export function readHouseRules(query: URLSearchParams, game?: string) {
  const named: Record<string, string | number> = {};
  const faults: { id: HouseRuleId; problems: string[] }[] = [];
  for (const id of houseRuleIds(game).filter((each) => query.has(houseInput(each).name))) {
    const reading = read(query, houseInput(id));
    if (reading.ok) named[id] = reading.value;
    else faults.push({ id, problems: reading.problems });
  }
  return { houseRules: named as HouseRules, faults };
}

export const houseRulesIn = (query: URLSearchParams) => inForce(readHouseRules(query).houseRules);

export const houseQuery = (houseRules: HouseRules) =>
  new URLSearchParams(
    Object.entries(inForce(houseRules)).map(([id, value]) => [
      houseInput(id as HouseRuleId).name,
      String(value),
    ]),
  );
