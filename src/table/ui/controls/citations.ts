import { RULINGS, TITLES } from 'virtual:titles';
import { citationsIn, type LogEntry } from '../../tracker/log.ts';

/** A saved id is only text until this build knows it. */
export const citationsOf = (entry: LogEntry) =>
  citationsIn(entry).filter(
    ({ rule, rulings }) => Object.hasOwn(TITLES, rule) && rulings.every((id) => Object.hasOwn(RULINGS, id)),
  );
