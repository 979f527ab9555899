// What the GM wrote for a tracker's scene, beyond its own name, stakes, terms, clocks and seats.
import * as v from 'valibot';
import { APPROACHES } from '@/rules/influence/index.ts';
import { CUE_KEY } from '@/scene/cues.ts';
import { id, object, text } from '../fields.ts';

export const cues = v.record(v.pipe(text, v.regex(CUE_KEY)), text);

export const written = v.partial(
  object({
    /** An attempt's. A negotiation has its `name`. */
    title: text,
    summary: text,
    situation: text,
    opening: text,
    why: text,
    rollWhy: text,
    failure: text,
    play: v.array(object({ tip: text, rule: v.optional(text) })),
    /** The people who have no seat. */
    others: v.array(id),
    rival: cues,
    timer: cues,
    ticks: cues,
    /** The approach whose clock `ticks` were written for. */
    ticksFor: v.picklist(APPROACHES),
    days: cues,
  }),
);

export type Written = v.InferOutput<typeof written>;

export const withWritten = <Tracked extends { written?: Written }>(
  tracker: Tracked,
  change: Written,
): Tracked => ({
  ...tracker,
  written: { ...tracker.written, ...change },
});
