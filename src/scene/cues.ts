// A cue is a line that waits for a moment. A scene has all of its cues in one list.
import * as v from 'valibot';

/** The kinds of cue that wait for a number. cue-lists.ts says what each counts. */
export const CUE_LIST_IDS = ['terms', 'rival', 'timer', 'ticks', 'days'] as const;
export type CueListId = (typeof CUE_LIST_IDS)[number];

const MOMENTS = ['opening', ...CUE_LIST_IDS, 'last-offer', 'failure'] as const;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const cue = v.strictObject({
  on: v.picklist(MOMENTS),
  /** The number that it waits for. */
  at: v.optional(whole),
  /** The size of the clock that `at` was written for. It is left out where there was no clock. */
  of: v.optional(v.pipe(whole, v.minValue(1))),
  text: v.string(),
});

export type Cue = v.InferOutput<typeof cue>;

/** When a cue falls due. No two cues of a scene have the same one. */
export type Moment = Omit<Cue, 'text'>;

/** A moment's number as a file has it: "2/5" is 2 on a clock of 5. */
export const numberOf = ({ at, of }: Moment) => (of ? `${at}/${of}` : String(at));

/** The opposite of `numberOf`. */
export function momentAt(on: CueListId, number: string): Moment {
  const [at = 0, of] = number.split('/').map(Number);
  return of ? { on, at, of } : { on, at };
}

export const cueId = (moment: Moment) =>
  moment.at === undefined ? moment.on : `${moment.on}:${numberOf(moment)}`;

export const textAt = (cues: Cue[], moment: Moment) =>
  cues.find((each) => cueId(each) === cueId(moment))?.text ?? '';

const shareOf = ({ at = 0, of = 1 }: Moment) => at / of;

const inOrder = (cues: Cue[]) =>
  cues.toSorted(
    (a, b) =>
      MOMENTS.indexOf(a.on) - MOMENTS.indexOf(b.on) || shareOf(a) - shareOf(b) || (a.of ?? 0) - (b.of ?? 0),
  );

/** An empty text takes the cue away. */
export const withCue = (cues: Cue[], written: Cue) =>
  inOrder([...cues.filter((each) => cueId(each) !== cueId(written)), ...(written.text ? [written] : [])]);

/**
 * Scales a cue's place to a clock of `size`. A cue written for an empty or a full clock stays at that end, and every
 * other cue stays between the ends. A clock of 1 has no place between them, so those cues get 0.5.
 */
function placeOn(size: number, { at = 0, of = size }: Moment) {
  if (at === 0) return 0;
  if (at >= of) return size;
  return size === 1 ? 0.5 : Math.min(size - 1, Math.max(1, Math.round((at * size) / of)));
}

/** `place` is where the cue falls now. */
export type PlacedCue = Cue & { place: number };

/**
 * One list's cues, in order, on a clock of `size`. With no clock, cues that were written for one are counted on the
 * largest of those clocks, and each gets a number of its own. So a later cue never comes before an earlier one.
 */
export function placed(cues: Cue[], list: CueListId, size?: number): PlacedCue[] {
  const listed = inOrder(cues.filter(({ on }) => on === list));
  if (size) return listed.map((each) => ({ ...each, place: placeOn(size, each) }));
  const largest = Math.max(...listed.map(({ of = 0 }) => of));
  let previous = -1;
  return listed
    .map((each) => ({ ...each, place: each.of ? placeOn(largest, each) : (each.at ?? 0) }))
    .sort((a, b) => a.place - b.place)
    .map((each) => ({ ...each, place: (previous = Math.max(each.place, previous + 1)) }));
}

/**
 * Makes all the cues of a list use the same kind of number, so that resizing a clock cannot reorder them. With a clock,
 * every cue records the size that it was written for. With no clock, either all of them record a size or none does.
 */
export function countedAlike(cues: Cue[], list: CueListId, size?: number): Cue[] {
  const bare = cues.filter(({ on, of }) => on === list && !of);
  if (!bare.length) return cues;
  const of = Math.max(size ?? 0, ...bare.map(({ at = 0 }) => at));
  const counted: Cue[] = size
    ? cues.flatMap((each) => (each.on === list ? { of, ...each } : []))
    : placed(cues, list).map(({ place, text }) => ({ on: list, at: place, text }));
  return counted.reduce(
    (kept, each) =>
      withCue(kept, { ...each, text: [textAt(kept, each), each.text].filter(Boolean).join('\n') }),
    cues.filter(({ on }) => on !== list),
  );
}

/** The cue that was written for a full clock. */
export const cueAtFull = (cues: Cue[], list: CueListId) =>
  cues.findLast(({ on, at, of }) => on === list && at === of);
