// The package's calls check what a caller without a type checker hands them.
import { checkHouseRules, type HouseRules } from './house-rules.ts';
import { fields } from './values.ts';

/** `value`, if it has `key` as every such state does. */
export function stateWith<State extends object>(name: string, key: string, value: State): State {
  if (key in fields(name, value)) return value;
  throw new TypeError(
    'allowed' in value
      ? `${name} must be a state, not an Outcome. Check the Outcome's \`allowed\`, then pass its \`state\`.`
      : `${name} must be a state that this game's \`start\` began.`,
  );
}

/** Every key that some call takes. One object can serve several calls, so none refuses another's keys. */
const KNOWN_KEYS = [
  'houseRules',
  'patience persuasion rival pcs from nextAim',
  'by target pc aim against success performance amounts terms counter',
  'kind index size filled',
  'strong weak rivalSuccess critical',
  'approach weight lesserEvil ticks',
  'action outcome now override',
  'challenge risk firstAbility secondAbility',
];

/** `value`, if it is an object of known keys. A key that was ignored would give a wrong answer in silence. */
export function options<Value extends object>(name: string, value: Value): Value {
  const unknown = Object.keys(fields(name, value)).find(
    (key) => !KNOWN_KEYS.some((keys) => keys.split(' ').includes(key)),
  );
  if (unknown !== undefined)
    throw new TypeError(`${name} has the key ${JSON.stringify(unknown)}, which no call takes.`);
  if ('amounts' in value && value.amounts) options('amounts', value.amounts);
  if ('houseRules' in value) checkHouseRules(value.houseRules as HouseRules);
  return value;
}

/** Makes a call pass its first argument through `read`. `objects` names the arguments after it that are objects. */
export const guardedBy =
  <First>(read: (first: First) => First) =>
  <Call extends (first: First, ...rest: never[]) => unknown>(call: Call, ...objects: string[]) =>
    ((first: First, ...rest: never[]) => {
      const checked = read(first);
      objects.forEach((name, index) => options(name, rest[index] as never));
      return call(checked, ...rest);
    }) as Call;
