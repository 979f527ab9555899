import type { HouseRules } from '@/rules/house-rules.ts';
import type { CastMember } from '../cast/members.ts';
import type { AnyTracker } from './fields.ts';

/** As much of a campaign as a tracker needs to know. */
export interface Setting {
  head: { now: number; houseRules: HouseRules; cast: CastMember[] };
  trackers: AnyTracker[];
}
