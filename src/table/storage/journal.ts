// What a tab has asked of the saves. An entry is played on screen at once, and again on whatever is stored by then.
import * as v from 'valibot';
import { perform, type Action, type Report } from '../model/actions.ts';
import { campaign as campaignSchema, type Campaign } from '../model/campaign.ts';
import { NOTHING_SAVED, type SavedCampaign, type Status } from './saved-campaign.ts';

export interface JournalEntry {
  tab: string;
  /** Each tab numbers its entries from 1. */
  number: number;
  /** Real time, in milliseconds. */
  at: number;
  campaignId: string;
  command:
    | { type: 'act'; action: Action }
    /** For a new campaign, or one that the browser has cleared. */
    | { type: 'create'; campaign: Campaign }
    | { type: 'delete' | 'discard-unreadable' | 'backed-up' };
}

const RECENT_TABS = 50;

const withStatus = (saved: SavedCampaign, status: Partial<Status>) => ({
  ...saved,
  status: { ...saved.status, ...status },
});

function obey(
  saved: SavedCampaign,
  { command, at }: JournalEntry,
): { saved: SavedCampaign; report?: Report } {
  switch (command.type) {
    case 'act': {
      if (!saved.campaign) return { saved };
      const { campaign, ...report } = perform(saved.campaign, command.action);
      const isStep = campaign.history !== saved.campaign.history;
      const unbackedSince = saved.status.unbackedSince ?? (isStep ? at : null);
      return { saved: withStatus({ ...saved, campaign }, { unbackedSince }), report };
    }
    case 'create': {
      const campaign = saved.campaign ?? (v.is(campaignSchema, command.campaign) ? command.campaign : null);
      return { saved: { ...saved, campaign, isCleared: false } };
    }
    case 'delete':
      return {
        saved: withStatus(
          { ...saved, campaign: null, unreadable: [], isCleared: false },
          { unbackedSince: null },
        ),
      };
    case 'discard-unreadable':
      return { saved: { ...saved, unreadable: [] } };
    case 'backed-up':
      return { saved: withStatus(saved, { unbackedSince: null }) };
  }
}

/** Plays entries on `saves`, in place, and returns what the GM should hear of each. */
export function play(saves: Map<string, SavedCampaign>, entries: JournalEntry[]) {
  const reports = new Map<JournalEntry, Report>();
  for (const entry of entries) {
    const { tab, number, campaignId } = entry;
    const before = saves.get(campaignId) ?? NOTHING_SAVED;
    const { played } = before.status;
    if (played.some(([other, last]) => other === tab && last >= number)) continue;
    const { saved, report } = obey(before, entry);
    const others = played.filter(([other]) => other !== tab).slice(1 - RECENT_TABS);
    saves.set(campaignId, withStatus(saved, { played: [...others, [tab, number]] }));
    if (report) reports.set(entry, report);
  }
  return reports;
}
