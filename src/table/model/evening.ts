import type { Campaign } from './campaign.ts';

/** A longer pause in play ends an evening. */
const PAUSE_MS = 6 * 60 * 60 * 1000;

/** The trackers that were played at the last sitting, each with the place in its log where that began. */
export function lastEvening({ trackers }: Campaign) {
  const times = trackers
    .flatMap(({ log }) => log.flatMap(({ playedAt }) => playedAt || []))
    .sort((a, b) => a - b);
  const start =
    times.findLast((time, index) => time - (times[index - 1] ?? -Infinity) > PAUSE_MS) ?? Infinity;
  return trackers
    .map((tracker) => ({ tracker, from: tracker.log.findIndex(({ playedAt = 0 }) => playedAt >= start) }))
    .filter(({ from }) => from >= 0);
}
