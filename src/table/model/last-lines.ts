import { inOneLine } from '../tracker/kind.ts';
import { isPlay } from '../tracker/log.ts';
import type { Person } from '../cast/model/people.ts';
import { entryInWords, type Tracker } from './kinds.ts';

/** How a tracker's story ends so far, oldest first. */
export const lastLines = (tracker: Tracker, cast: Person[], most: number) =>
  (tracker.log as Tracker['log'][number][])
    .filter(isPlay)
    .slice(-most)
    .map((entry) => inOneLine(entryInWords(tracker, entry, cast)));
