import type { Campaign } from '../model/campaign.ts';

/** Text by key. */
export type Records = Map<string, string>;

/** What is stored about a campaign, beside its records. It outlives a deleted one. */
export interface Status {
  /** New with every write, so that a tab can tell whether its copy is the latest. */
  stamp: string;
  /** The last journal entry stored from each recent tab, so that none is played twice. */
  played: [tab: string, number: number][];
  /** The real time of the first change that is in no backup. */
  unbackedSince: number | null;
}

export interface SavedCampaign {
  /** Null if nothing of it can be opened. */
  campaign: Campaign | null;
  records: Records;
  /** The keys of the records that cannot be opened. Their text is never written over. */
  unreadable: string[];
  status: Status;
  /** The browser has cleared it, and only this tab has it. */
  isCleared: boolean;
}

export const NOTHING_SAVED: SavedCampaign = {
  campaign: null,
  records: new Map(),
  unreadable: [],
  status: { stamp: '', played: [], unbackedSince: null },
  isCleared: false,
};
