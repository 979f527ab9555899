import { RULINGS, TITLES } from 'virtual:titles';
import type { Citation } from '@/rules/outcome.ts';

/** Whether this build has the rule and rulings that a saved citation names. Another release may have saved it. */
export const isKnown = ({ rule, rulings }: Citation) =>
  Object.hasOwn(TITLES, rule) && rulings.every((id) => Object.hasOwn(RULINGS, id));
