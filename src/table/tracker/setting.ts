import type { HouseRules } from '@/rules/house-rules.ts';
import type { Person } from '../cast/model/people.ts';
import type { AnyTracker } from './fields.ts';

/** As much of a campaign as a tracker needs to know. */
export interface Setting {
  head: { now: number; houseRules: HouseRules; cast: Person[] };
  trackers: AnyTracker[];
}
