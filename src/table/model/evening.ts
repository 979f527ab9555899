import { isPlay, type LogEntry } from '../tracker/log.ts';
import type { Campaign } from './campaign.ts';

/** A longer pause in play ends an evening. */
const PAUSE_MS = 6 * 60 * 60 * 1000;

/** The real time of an entry, if it was play. Preparing a scene does not count. */
export const timeOfPlay = (entry: LogEntry) => (isPlay(entry) ? (entry.playedAt ?? 0) : 0);

/** When the last sitting began, and the trackers that were played at it, each with the place in its log where that began. */
export function lastEvening({ trackers }: Campaign) {
  const times = trackers
    .flatMap(({ log }) => log.flatMap((entry) => timeOfPlay(entry) || []))
    .sort((a, b) => a - b);
  const start =
    times.findLast((time, index) => time - (times[index - 1] ?? -Infinity) > PAUSE_MS) ?? Infinity;
  const played = trackers
    .map((tracker) => ({ tracker, from: tracker.log.findIndex((entry) => timeOfPlay(entry) >= start) }))
    .filter(({ from }) => from >= 0);
  return { start, played };
}
