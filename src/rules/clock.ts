export interface Clock {
  size: number;
  filled: number;
}

/** The rules set no largest clock; this is the most that Parley draws. */
export const MAX_CLOCK_SIZE = 24;

export const isFull = (clock: Clock) => clock.filled >= clock.size;

/** A negative amount empties. The clock never leaves its range. */
export const fill = (clock: Clock, amount: number): Clock => ({
  size: clock.size,
  filled: Math.max(0, Math.min(clock.size, clock.filled + amount)),
});

export const reading = (clock: Clock) => `${clock.filled} of ${clock.size}`;
