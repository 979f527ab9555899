// How a calculator's input is read from text, be it in a field or in a link.
import { isolated, shortened } from '@/rules/words.ts';
import { toId } from '../parse-query.ts';
import { bad, good, type Result } from '../result.ts';

export interface Input<Value> {
  /** The link parameter. docs/links.md lists them all. */
  name: string;
  label: string;
  /** The text that counts when the link has none. */
  fallback: string | ((query: URLSearchParams) => string);
  /** The text that an empty field stands for, if it may be empty. */
  blank?: string;
  parse: (text: string, query: URLSearchParams) => Result<Value>;
}

export interface ChoiceInput<Id extends string> extends Input<Id> {
  options: readonly Id[];
}

export const quoted = (text: string) => `“${isolated(shortened(text, 40))}”`;

export function choice<Id extends string>(
  name: string,
  label: string,
  options: readonly Id[],
  fallback: Input<Id>['fallback'],
): ChoiceInput<Id> {
  const parse = (text: string) => {
    const id = options.find((option) => option === toId(text));
    return id ? good(id) : bad(`${label} can’t be ${quoted(text)}. Pick one of: ${options.join(', ')}.`);
  };
  return { name, label, options, fallback, parse };
}

export function textOf(query: URLSearchParams, { name, fallback }: Input<unknown>): string {
  // A name given twice with different values is one bad value, not a silent pick.
  const given = [...new Set(query.getAll(name))];
  if (given.length) return given.join(' & ');
  return typeof fallback === 'string' ? fallback : fallback(query);
}

const meantText = (query: URLSearchParams, input: Input<unknown>) =>
  textOf(query, input).trim() || (input.blank ?? '');

/** Starts the text of an input that a link has cut off or misspelt. What the link had for its name follows. */
export const LOST = '…';

export function read<Value>(query: URLSearchParams, input: Input<Value>): Result<Value> {
  const text = meantText(query, input);
  if (!text.startsWith(LOST)) return input.parse(text, query);
  return bad(
    `${input.label} is missing: the link is cut off or misspelt at ${quoted(text.slice(LOST.length))}.`,
  );
}

export function valueOf<Value>(query: URLSearchParams, input: Input<Value>): Value | undefined {
  const reading = read(query, input);
  return reading.ok ? reading.value : undefined;
}

export type Inputs<Values> = { [Key in keyof Values]: Input<Values[Key]> };

/** Every value, or every problem. */
export function readAll<Values>(query: URLSearchParams, inputs: Inputs<Values>): Result<Values> {
  const readings = Object.entries<Input<unknown>>(inputs).map(
    ([key, input]) => [key, read(query, input)] as const,
  );
  const problems = [...new Set(readings.flatMap(([, reading]) => (reading.ok ? [] : reading.problems)))];
  if (problems.length) return bad(...problems);
  return good(
    Object.fromEntries(readings.map(([key, reading]) => [key, reading.ok && reading.value])) as Values,
  );
}

/** The query string that reproduces these inputs, defaults spelled out. */
export function queryFor(query: URLSearchParams, inputs: Record<string, Input<unknown>>): string {
  const pairs = Object.values(inputs).map((input) => [input.name, meantText(query, input)]);
  return String(new URLSearchParams(pairs.filter(([, text]) => text)));
}
