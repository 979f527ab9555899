// All that one tab knows of one campaign, and how each event changes that. Nothing here touches the browser.
import type { Campaign } from '../model/campaign.ts';
import { compareCopies } from '../model/lineage.ts';
import type { Trouble } from './database.ts';
import type { Seed } from './format-1/copies.ts';
import { isSettled, replay, type OutboxEntry } from './outbox.ts';
import { NOTHING_SAVED, type SavedCampaign } from './saved-campaign.ts';

export interface CampaignState {
  /** What the database held when this tab last read or wrote it. Null until then. */
  stored: SavedCampaign | null;
  /** Format 1's copy, while the database holds none. */
  seed: Seed | null;
  /** The entries in every tab's outbox, oldest first. */
  waiting: OutboxEntry[];
  /** The waiting entries, replayed on what is stored. */
  shown: SavedCampaign;
  /** A read trouble is cleared only by a successful read, and a write trouble only by a successful write. */
  cannotRead: Trouble | null;
  cannotWrite: Trouble | null;
  /** This tab's copy, once the browser has cleared the saves. */
  stranded: Campaign | null;
}

export const UNKNOWN: CampaignState = {
  stored: null,
  seed: null,
  waiting: [],
  shown: NOTHING_SAVED,
  cannotRead: null,
  cannotWrite: null,
  stranded: null,
};

/** Works out `shown` again. A stranded copy is let go once the saves have all that it has. */
function reshown(state: CampaignState): CampaignState {
  const { saved: shown } = replay(state.seed ?? state.stored ?? NOTHING_SAVED, state.waiting);
  const { stranded } = state;
  const isSaved =
    stranded && shown.campaign && ['same', 'behind'].includes(compareCopies(shown.campaign, stranded));
  return { ...state, shown, stranded: isSaved ? null : stranded };
}

export function wasRead(state: CampaignState, stored: SavedCampaign): CampaignState {
  if (stored === state.stored) return { ...state, cannotRead: null };
  const epoch = state.stored?.status.epoch ?? null;
  const wasCleared = epoch !== null && epoch !== stored.status.epoch;
  return reshown({
    ...state,
    stored,
    seed: stored === NOTHING_SAVED ? state.seed : null,
    stranded: state.stranded ?? (wasCleared ? state.shown.campaign : null),
    cannotRead: null,
  });
}

/** Every write reads the campaign first, so a successful write also counts as a successful read. */
export const wasWritten = (state: CampaignState, stored: SavedCampaign): CampaignState => ({
  ...wasRead(state, stored),
  cannotWrite: null,
});

export const readFailed = (state: CampaignState, cannotRead: Trouble): CampaignState => ({
  ...state,
  cannotRead,
});

export const writeFailed = (state: CampaignState, cannotWrite: Trouble): CampaignState => ({
  ...state,
  cannotWrite,
});

export const withSeed = (state: CampaignState, seed: Seed) => reshown({ ...state, seed });

export const withStranded = (state: CampaignState, stranded: Campaign | null): CampaignState => ({
  ...state,
  stranded,
});

/**
 * Sets the waiting entries. If nothing is left to write, as when another tab has stored it, a write trouble is cleared.
 */
export function withWaiting(state: CampaignState, waiting: OutboxEntry[]): CampaignState {
  if (waiting.length === state.waiting.length && waiting.every((entry, at) => entry === state.waiting[at]))
    return state;
  return reshown({ ...state, waiting, cannotWrite: waiting.length || state.seed ? state.cannotWrite : null });
}

/**
 * Records this tab's own tap. The caller has already worked out `shown`, so the other waiting entries are not replayed,
 * and a tap stays quick however many there are.
 */
export const withTap = (
  state: CampaignState,
  waiting: OutboxEntry[],
  shown: SavedCampaign,
): CampaignState => ({
  ...state,
  waiting,
  shown,
});

export const troubleWith = ({ cannotWrite, cannotRead }: CampaignState) => cannotWrite ?? cannotRead;

export const needsWriting = ({ waiting, seed }: CampaignState) => waiting.length > 0 || !!seed;

export const hasStored = (state: CampaignState, entry: OutboxEntry) =>
  !!state.stored && !troubleWith(state) && isSettled(state.stored, entry);
