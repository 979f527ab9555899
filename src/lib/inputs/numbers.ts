// Numbers as people type them, and the inputs that hold one.
import { quoted, type Input } from './input.ts';
import { bad, good, type Result } from '../result.ts';

export interface Range {
  min: number;
  max: number;
}

export interface NumberInput extends Input<number> {
  /** How far its − and + buttons go, which may depend on another input. */
  range: (query: URLSearchParams) => Range;
}

const isDigit = (codePoint: number) => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs adjoin. */
function digitValue(digit: string): number {
  const codePoint = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (isDigit(codePoint - before - 1)) before++;
  return before % 10;
}

/** Any script's digits as 0 to 9, without the direction marks that come with a paste. */
export const plainDigits = (text: string) =>
  text
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)));

export function parseWhole(label: string, text: string, min: number, max: number): Result<number> {
  const digits = plainDigits(text);
  if (/^\d+$/.test(digits) && +digits >= min && +digits <= max) return good(+digits);
  return bad(
    `${label} ${digits ? `can’t be ${quoted(text)}` : 'is empty'}. Enter a whole number from ${min} to ${max}.`,
  );
}

/** The number after a tap on − or +, kept in range. If the field holds no number, it is `otherwise`. */
export function stepFrom(text: string, by: number, { min, max }: Range, otherwise: number): number {
  const digits = plainDigits(text);
  const next = /^(-?\d+)?$/.test(digits) ? +digits + by : otherwise;
  return Math.max(min, Math.min(max, next));
}

export const whole = (
  name: string,
  label: string,
  min: number,
  max: number,
  fallback: number,
): NumberInput => ({
  name,
  label,
  fallback: String(fallback),
  range: () => ({ min, max }),
  parse: (text) => parseWhole(label, text, min, max),
});

/** An amount that starts empty, which means none. */
export const amount = (name: string, label: string, max: number): NumberInput => ({
  ...whole(name, label, 0, max, 0),
  fallback: '',
  blank: '0',
});
