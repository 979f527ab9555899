// Versions of the saved format form a chain: each knows its own shapes, and how to become the next.
import * as v from 'valibot';
import { inForce } from '@/rules/house-rules.ts';
import * as current from '../model/campaign.ts';
import { tracker, type Tracker } from '../model/tracker.ts';
import { VERSION } from './envelope.ts';

export interface BareHead {
  id: string;
  name: string;
  now: number;
  monthDays: number;
}

interface Format extends Record<'head' | 'tracker' | 'history' | 'campaign', v.GenericSchema> {
  /** Makes a stand-in head for a campaign whose own is damaged. */
  headFrom(bare: BareHead): unknown;
  next?: {
    campaign(campaign: never): unknown;
    tracker(tracker: never, now: number): unknown;
  };
}

const CURRENT: Format = {
  head: current.head,
  tracker,
  history: current.history,
  campaign: current.campaign,
  headFrom: ({ id, name, now, monthDays }) => ({
    ...current.newCampaign(id, name, 0, inForce({ 'length-of-a-month': monthDays })).head,
    now,
  }),
};

/** `older` are the versions just before today's, the oldest first. */
export function chainOf(...older: Format[]) {
  const placeOf = (version: number) => older.length - (VERSION - version);
  const stepsFrom = (version: number) => older.slice(placeOf(version)).flatMap(({ next }) => next ?? []);
  return {
    has: (version: number) => placeOf(version) >= 0,
    formatOf: (version: number) => older[placeOf(version)] ?? CURRENT,

    // These take data that has passed its own version's schema. They throw a ValiError if it makes no sense now.
    campaignFrom: (version: number, data: unknown) =>
      stepsFrom(version).reduce((old, next) => next.campaign(old as never), data) as current.Campaign,
    trackerFrom: (version: number, data: unknown, now: number) =>
      stepsFrom(version).reduce((old, next) => next.tracker(old as never, now), data) as Tracker,
  };
}

export type Formats = ReturnType<typeof chainOf>;

/** The database has never held format 1, so most visits need none of its code. */
export const DATABASE_FORMATS = chainOf();

export const checked = <Schema extends v.GenericSchema>(schema: Schema, data: unknown) =>
  v.parse(schema, data, { abortEarly: true });
