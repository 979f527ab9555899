import { RULINGS, TITLES } from 'virtual:titles';
import type { Citation } from '@/rules/outcome.ts';

/** A saved id is only text until this build knows it. */
export const isKnown = ({ rule, rulings }: Citation) =>
  Object.hasOwn(TITLES, rule) && rulings.every((id) => Object.hasOwn(RULINGS, id));
