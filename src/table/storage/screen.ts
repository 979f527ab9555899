// What the table shows of the saves. It is derived from each campaign's state, and never kept.
import type { Campaign } from '../model/campaign.ts';
import { troubleWith, type CampaignState } from './campaign-state.ts';
import type { Trouble } from './database.ts';
import type { SavedCampaign } from './saved-campaign.ts';

export interface SavesState {
  saves: Map<string, SavedCampaign>;
  /** Why the database could not be read at all. */
  unread: Trouble | null;
  /** Why a campaign could not be read, or its changes stored, by its id. */
  troubles: Map<string, Trouble>;
  stranded: Campaign[];
}

export const screenOf = (states: [string, CampaignState][], unread: Trouble | null): SavesState => ({
  saves: new Map(states.map(([id, { shown }]) => [id, shown])),
  unread,
  troubles: new Map(
    states
      .map(([id, state]) => [id, troubleWith(state)])
      .filter((pair): pair is [string, Trouble] => !!pair[1]),
  ),
  stranded: states.flatMap(([, { stranded }]) => stranded ?? []),
});
