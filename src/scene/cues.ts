// A cue is a line that waits for a number on a clock. "2/5" is 2 on a clock of 5, and a bare "2" is 2 on the clock as it is.
export type Cues = Record<string, string>;

/** Terms may go under this, for when Patience is full. */
export const LAST_OFFER = 'last';

export const CUE_KEY = /^(\d{1,4}(\/[1-9]\d?)?|last)$/;

export interface Cue {
  key: string;
  text: string;
  /** Where it falls on the clock as it now is. */
  place: number;
}

const isBare = (key: string) => /^\d+$/.test(key);

/** Gives each bare number the size that it was written for: the clock's, or the highest number if that is larger. */
export function pinned(cues: Cues, size: number | undefined): Cues {
  if (!size) return cues;
  const written = Math.max(size, ...Object.keys(cues).filter(isBare).map(Number));
  return Object.fromEntries(
    Object.entries(cues).map(([key, text]) => [isBare(key) ? `${key}/${written}` : key, text]),
  );
}

/** Leaves out the size wherever it is the clock's own. */
export const unpinned = (cues: Cues, size: number | undefined): Cues =>
  Object.fromEntries(
    Object.entries(pinned(cues, size)).map(([key, text]) => [key.replace(new RegExp(`/${size}$`), ''), text]),
  );

/** Empty stays empty and full stays full, and no other cue reaches either. A clock of 1 leaves those half way. */
function placeOn(size: number, at: number, written: number) {
  if (at === 0 || at >= written) return at && size;
  return size === 1 ? 0.5 : Math.min(size - 1, Math.max(1, Math.round((at * size) / written)));
}

/** The numbered cues, in order. With no clock, each is at its own number. */
export function placed(cues: Cues, size?: number): Cue[] {
  const usual = Math.max(size ?? 0, ...Object.keys(cues).filter(isBare).map(Number));
  return Object.entries(cues)
    .filter(([key]) => key !== LAST_OFFER)
    .map(([key, text]) => {
      const [at = 0, written = usual] = key.split('/').map(Number);
      return { key, text, place: size ? placeOn(size, at, written) : at, share: at / (written || 1) };
    })
    .sort((a, b) => a.place - b.place || a.share - b.share)
    .map(({ share: _, ...cue }) => cue);
}

/** An empty text takes the cue away. */
export const withCue = (cues: Cues, key: string, text: string): Cues =>
  Object.fromEntries(Object.entries({ ...cues, [key]: text }).filter(([, kept]) => kept));
