// Creating an Intl.DateTimeFormat is slower than all the rest of a tap, so it is created once, on first use.
let format: Intl.DateTimeFormat | undefined;

export function formatRealTime(time: number) {
  format ??= new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  });
  // A file can hold a number that is no date.
  return Number.isNaN(new Date(time).getTime()) ? 'at an unknown time' : format.format(time);
}
