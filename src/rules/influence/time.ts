import { count } from '../words.ts';

// All time is game time, counted in minutes.
export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export interface Duration {
  weeks?: number;
  days?: number;
  hours?: number;
  minutes?: number;
}

export const toMinutes = ({ weeks = 0, days = 0, hours = 0, minutes = 0 }: Duration) =>
  weeks * WEEK + days * DAY + hours * HOUR + minutes;

export const splitMinutes = (total: number) => ({
  days: Math.floor(total / DAY),
  hours: Math.floor((total % DAY) / HOUR),
  minutes: total % HOUR,
});

/** Exact, never rounded: "3 weeks", "29 days 23 hours". */
export function formatDuration(total: number): string {
  if (total > 0 && total % WEEK === 0) return count(total / WEEK, 'week');
  const { days, hours, minutes } = splitMinutes(total);
  const parts = [
    days && count(days, 'day'),
    hours && count(hours, 'hour'),
    minutes && count(minutes, 'minute'),
  ];
  return parts.filter(Boolean).join(' ') || '0 minutes';
}

/** For "one Social Action per …": "hour", "2 days". */
export const formatPeriod = (total: number) => formatDuration(total).replace(/^1 (?=\w+$)/, '');
