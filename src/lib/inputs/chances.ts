// The planners' rates. They are read as tenths of a per cent, so that sums are exact.
import { quoted, readAll, valueOf, type Input } from './input.ts';
import { bad, good } from '../result.ts';
import { plainDigits } from './numbers.ts';

export const WHOLE = 1000;

/** Reads "62.5", "62,5" or "50%", also with the marks of Arabic and East Asian keyboards. */
export const percent = (name: string, label: string, fallback: string): Input<number> => ({
  name,
  label,
  fallback,
  blank: '0',
  parse(text) {
    const [, units, tenths = '0'] =
      /^(?=.?\d)(\d*)(?:[.,٫．，。](\d)?0*)?\s*[%٪％]?$/.exec(plainDigits(text)) ?? [];
    const value = Number(units) * 10 + Number(tenths);
    if (value <= WHOLE) return good(value);
    return bad(
      `${label} can’t be ${quoted(text)}. Enter a percentage from 0 to 100, with at most one decimal.`,
    );
  },
});

/** A rate that is also refused when it cannot be true together with another. */
export const heldTo = (
  input: Input<number>,
  other: Input<number>,
  conflict: (own: number, others: number) => string | false,
): Input<number> => ({
  ...input,
  parse(text, query) {
    const own = input.parse(text, query);
    const others = valueOf(query, other);
    const problem = own.ok && others !== undefined && conflict(own.value, others);
    return problem ? bad(problem) : own;
  },
});

export const successRate = percent('success-rate', 'Success %', '50');

/** The rates as the module takes them: from 0 to 1. */
export function readChances<Name extends string>(query: URLSearchParams, rates: Record<Name, Input<number>>) {
  const reading = readAll<Record<string, number>>(query, rates);
  if (!reading.ok) return reading;
  const shares = Object.entries(reading.value).map(([name, tenths]) => [name, tenths / WHOLE]);
  return good(Object.fromEntries(shares) as Record<Name, number>);
}
