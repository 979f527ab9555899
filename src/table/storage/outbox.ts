// What tabs have asked of the saves. An entry is played on screen at once, and again on whatever is stored by then.
import * as v from 'valibot';
import { perform, type Action, type Report } from '../model/actions.ts';
import { campaign as campaignSchema, type Campaign } from '../model/campaign.ts';
import { lastStamp } from '../model/lineage.ts';
import type { SavedCampaign } from './saved-campaign.ts';

export type Command =
  | { type: 'act'; action: Action }
  /** An action read from an older format's outbox. It holds a function, so it is never written to an outbox. */
  | { type: 'act-as-before'; perform: (campaign: Campaign, at: number) => Campaign }
  | { type: 'create'; campaign: Campaign }
  | { type: 'exported'; stamp: string }
  | { type: 'open' | 'delete' | 'discard-unreadable' };

/** The types that an outbox can hold. */
export const COMMANDS = ['act', 'create', 'exported', 'open', 'delete', 'discard-unreadable'];

export interface OutboxEntry {
  tab: string;
  /** Each tab numbers its entries from 1. */
  number: number;
  /** Real time, in milliseconds. It is later than that of any entry that the tab had seen, whatever its clock says. */
  at: number;
  campaignId: string;
  /** The campaign's epoch, as the tab knew it. Entries of format 2 have none. */
  epoch?: string | null;
  command: Command;
  /** Set if the campaign was imported from a file. That file then counts as a backup of it. */
  isFromFile?: boolean;
}

const RECENT_TABS = 50;

/** Whether an entry is stored already, or was for a campaign that the browser has since cleared. */
export function isSettled({ status }: SavedCampaign, { tab, number, epoch, command }: OutboxEntry) {
  if (status.played.some(([other, last]) => other === tab && last >= number)) return true;
  return command.type !== 'create' && (status.epoch === null || (epoch ?? status.epoch) !== status.epoch);
}

function replayEntry(saved: SavedCampaign, { command, at, epoch }: OutboxEntry): [SavedCampaign, Report?] {
  const { campaign, status } = saved;
  const opened = { ...status, openedAt: at };
  switch (command.type) {
    case 'act': {
      if (!campaign) return [saved];
      const { campaign: after, ...report } = perform(campaign, command.action, at);
      return [{ ...saved, campaign: after, status: opened }, report];
    }
    case 'act-as-before':
      return [
        {
          ...saved,
          campaign: campaign && command.perform(campaign, at),
          status: opened,
        },
      ];
    case 'create':
      if (campaign || saved.unreadable.length)
        return [saved, { problem: 'Another tab has just added that campaign' }];
      if (!v.is(campaignSchema, command.campaign)) return [saved, { problem: 'That campaign is damaged' }];
      return [
        {
          ...saved,
          campaign: command.campaign,
          status: { ...opened, epoch: status.epoch ?? epoch ?? '', exported: null },
        },
      ];
    case 'open':
      return [{ ...saved, status: opened }];
    case 'exported':
      return [{ ...saved, status: { ...status, exported: { at, stamp: command.stamp } } }];
    case 'delete':
      return [{ ...saved, campaign: null, unreadable: [] }];
    case 'discard-unreadable':
      return [{ ...saved, unreadable: [] }];
  }
}

/** Plays one campaign's entries, and gives what the GM should hear of each. */
export function replay(start: SavedCampaign, entries: OutboxEntry[]) {
  const reports = new Map<OutboxEntry, Report>();
  const heldTabs = new Set<string>();
  let saved = start;
  for (const entry of entries) {
    // While a campaign cannot be opened, its actions stay in the outbox. Later entries from the same tab wait too,
    // because only a tab's last played number is recorded, so playing one would mark the earlier actions as done.
    // Deleting the campaign or its unreadable data does not wait.
    const { type } = entry.command;
    const isShut = !saved.campaign && saved.unreadable.length > 0;
    if (isSettled(saved, entry)) continue;
    if (isShut && type.startsWith('act')) heldTabs.add(entry.tab);
    if (isShut && heldTabs.has(entry.tab) && type !== 'delete' && type !== 'discard-unreadable') continue;
    const [after, report] = replayEntry(saved, entry);
    const others = after.status.played.filter(([tab]) => tab !== entry.tab).slice(1 - RECENT_TABS);
    const imported =
      entry.isFromFile && after.campaign && !report?.problem
        ? lastStamp(after.campaign)
        : after.status.imported;
    saved = {
      ...after,
      status: { ...after.status, imported, played: [...others, [entry.tab, entry.number]] },
    };
    if (report) reports.set(entry, report);
  }
  return { saved, reports };
}

/**
 * Whether `later` makes `earlier` needless. Each keystroke's action holds the field's whole text, so only the last one
 * in a step has to be kept.
 */
export function isTypedOver(earlier?: OutboxEntry, later?: OutboxEntry) {
  const [one, other] = [earlier?.command, later?.command];
  return one?.type === 'act' && other?.type === 'act' && one.action.id === other.action.id;
}
