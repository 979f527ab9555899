// The pieces that the saved format is made of. docs/data.md describes the whole.
import * as v from 'valibot';
import { isWordedRule, type WordedRule } from '@/house-rules/table-rules.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { houseRuleIds, switchOf, type HouseRules, type Switch } from '@/rules/house-rules.ts';

// Objects are strict: a field that this version does not know would be dropped by its next save.
export const object = v.strictObject;
export const text = v.string();
export const flag = v.boolean();
export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(integer, v.minValue(0));
export const id = v.pipe(text, v.regex(/^[\w-]{1,60}$/));

const valueOf = (declared: Switch) =>
  'values' in declared
    ? v.picklist(Object.keys(declared.values))
    : v.pipe(integer, v.minValue(declared.min), v.maxValue(declared.max));

export const houseRules = object(
  Object.fromEntries(houseRuleIds().map((ruling) => [ruling, v.optional(valueOf(switchOf(ruling)))])),
) as v.GenericSchema<HouseRules>;

export const allDiffer = (items: { id: string }[]) =>
  new Set(items.map((item) => item.id)).size === items.length;

export const clock = v.pipe(
  object({ size: v.pipe(count, v.maxValue(MAX_CLOCK_SIZE)), filled: count }),
  v.check(({ size, filled }) => filled <= size, 'a clock is filled past its size'),
);

type Keys<Value> = Value extends readonly (infer Item)[]
  ? Keys<Item>
  : Value extends object
    ? { [Key in keyof Value]-?: Keys<Value[Key]> }
    : unknown extends Value
      ? never
      : Value;

/** Compiles only if a schema has exactly the fields of `Shape`, at every depth, optional ones included. */
export const describing =
  <Shape>() =>
  <Schema extends v.GenericSchema<Shape>>(
    schema: Schema &
      ([Keys<Shape>, Keys<v.InferOutput<Schema>>] extends [Keys<v.InferOutput<Schema>>, Keys<Shape>]
        ? unknown
        : 'This schema and its type have different fields'),
  ): v.GenericSchema<Shape> =>
    schema;

export const wordedRules = v.array(v.custom<WordedRule>(isWordedRule));
