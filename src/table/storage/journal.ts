// What a tab asks of the saves. A command is played on screen at once, and again on whatever is stored by then.
import * as v from 'valibot';
import { perform, type Action, type Performed } from '../model/actions.ts';
import { campaign as campaignSchema, type Campaign } from '../model/campaign.ts';
import type { Stored } from './records.ts';

export type Command =
  | { type: 'act'; action: Action }
  /** It also saves again a campaign that the browser has cleared. */
  | { type: 'create'; campaign: Campaign }
  | { type: 'delete' | 'discard-unreadable' | 'backed-up' };

export interface Entry {
  tab: string;
  /** It counts up within a tab. */
  number: number;
  /** Real time, in milliseconds. */
  at: number;
  campaignId: string;
  command: Command;
}

/** What is stored about a campaign, beside its records. It outlives a deleted one. */
export interface Status {
  /** New with every write, so that a tab can tell whether its copy is the latest. */
  stamp: string;
  /** The last entry stored from each recent tab, so that none is played twice. */
  played: [tab: string, number: number][];
  /** The real time of the first change that is in no backup. */
  unbackedSince: number | null;
}

export interface Saved extends Stored {
  status: Status;
  /** The browser has cleared it, and only this tab has it. */
  isCleared: boolean;
}

export const NOTHING_SAVED: Saved = {
  campaign: null,
  records: new Map(),
  unreadable: [],
  status: { stamp: '', played: [], unbackedSince: null },
  isCleared: false,
};

const RECENT_TABS = 50;

// Mostly nothing else has written, and then what is on screen is what gets stored.
const lastPerformed = new WeakMap<Action, { on: Campaign; performed: Performed }>();

export function performOnce(campaign: Campaign, action: Action): Performed {
  const last = lastPerformed.get(action);
  if (last?.on === campaign) return last.performed;
  let performed: Performed;
  try {
    performed = perform(campaign, action);
  } catch (error) {
    // One bad entry must not hold up all that is queued behind it.
    console.error(error);
    performed = { campaign, problem: 'That change could not be made' };
  }
  lastPerformed.set(action, { on: campaign, performed });
  return performed;
}

const withStatus = (saved: Saved, status: Partial<Status>) => ({
  ...saved,
  status: { ...saved.status, ...status },
});

function obey(saved: Saved, { command, at }: Entry): { saved: Saved; performed?: Performed } {
  switch (command.type) {
    case 'act': {
      if (!saved.campaign) return { saved };
      const performed = performOnce(saved.campaign, command.action);
      const isStep = performed.campaign.history !== saved.campaign.history;
      const unbackedSince = saved.status.unbackedSince ?? (isStep ? at : null);
      return { saved: withStatus({ ...saved, campaign: performed.campaign }, { unbackedSince }), performed };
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

/** Plays entries on `saves`, in place, and returns those that came to nothing for a reason that the GM should hear. */
export function play(saves: Map<string, Saved>, entries: Entry[]) {
  const rejected: { entry: Entry; performed: Performed }[] = [];
  for (const entry of entries) {
    const { tab, number, campaignId } = entry;
    const before = saves.get(campaignId) ?? NOTHING_SAVED;
    const { played } = before.status;
    if (played.some(([other, last]) => other === tab && last >= number)) continue;
    const { saved, performed } = obey(before, entry);
    const others = played.filter(([other]) => other !== tab).slice(1 - RECENT_TABS);
    saves.set(campaignId, withStatus(saved, { played: [...others, [tab, number]] }));
    if (performed?.refusal || performed?.problem) rejected.push({ entry, performed });
  }
  return rejected;
}
