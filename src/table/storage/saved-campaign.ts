import * as v from 'valibot';
import type { Campaign } from '../model/campaign.ts';

/** Text by key. */
export type Records = Map<string, string>;

/** What this browser knows about a campaign, beside its records. It outlives a deleted one. */
const storedStatus = v.object({
  /** New with every write, so that a tab can tell whether its copy is the latest. The code calls it `revision`. */
  stamp: v.string(),
  /** Chosen when the campaign is first stored, so another one means that storage was cleared in between. */
  epoch: v.optional(v.nullable(v.string()), ''),
  /** The last outbox entry stored from each recent tab, so that none is played twice. */
  played: v.array(v.tuple([v.string(), v.number()])),
  /** The real time at which it was last opened, played or imported here. */
  openedAt: v.optional(v.number(), 0),
  /** When it was last exported, and its last stamp then. */
  exported: v.optional(v.nullable(v.object({ at: v.number(), stamp: v.string() })), null),
  /** Its last stamp when it last came in a file. */
  imported: v.optional(v.string()),
});

export type Status = Omit<v.InferOutput<typeof storedStatus>, 'stamp'> & { revision: string };

export interface SavedCampaign {
  /** Null if nothing of it can be opened. */
  campaign: Campaign | null;
  records: Records;
  /** The keys of the records that cannot be opened. Their text is never written over. */
  unreadable: string[];
  /** Its records are of an older format, so the next write rewrites them all. */
  isOlderFormat: boolean;
  status: Status;
}

export const NOTHING_SAVED: SavedCampaign = {
  campaign: null,
  records: new Map(),
  unreadable: [],
  isOlderFormat: false,
  status: { revision: '', epoch: null, played: [], openedAt: 0, exported: null },
};

/** Reads a stored status. A missing or damaged one gives the defaults, so that the campaign itself still opens. */
export function statusFrom(stored: unknown): Status {
  const reading = v.safeParse(storedStatus, stored);
  if (!reading.success) return { ...NOTHING_SAVED.status, epoch: '' };
  const { stamp, ...rest } = reading.output;
  return { ...rest, revision: stamp };
}

export const statusToStore = ({ revision, ...rest }: Status) => ({ ...rest, stamp: revision });
