// Reads what comes from outside, in any version: a backup, a shared tracker or a download of unreadable records.
import * as v from 'valibot';
import { bad, good, type Result } from '@/lib/result.ts';
import type { Campaign } from '../model/campaign.ts';
import { allDiffer, count, object } from '../fields.ts';
import type { Shared } from '../model/shared-tracker.ts';
import { ALL_FORMATS } from './all-formats.ts';
import { describeDamage } from './damage.ts';
import { isNewer, NEWER, openEnvelope, parseJson, type Envelope } from './envelope.ts';
import { checked } from './formats.ts';
import { playersParcel } from './players-link.ts';
import { byCampaign, readRecords } from './records.ts';

export interface Backup {
  campaigns: Campaign[];
  /** How many records of a download could not be opened. */
  leftOut: number;
}

export type Incoming = Backup | Shared;

const records = v.record(v.string(), v.string());

function readDownload(texts: Record<string, string>): Result<Incoming> {
  const stored = [...byCampaign(Object.entries(texts))].map(([id, group]) =>
    readRecords(ALL_FORMATS, id, group),
  );
  const campaigns = stored.flatMap(({ campaign }) => campaign ?? []);
  if (campaigns.length)
    return good({ campaigns, leftOut: stored.flatMap(({ unreadable }) => unreadable).length });
  return bad(
    Object.values(texts).some(isNewer) ? NEWER : 'It holds only damaged records, and none can be opened.',
  );
}

function readContents({ parley, version, data }: Envelope, foreign: string): Result<Incoming> {
  const { formatOf, campaignFrom, trackerFrom } = ALL_FORMATS;
  const format = formatOf(version);
  if (parley === 'records') return readDownload(checked(records, data));
  if (parley === 'backup') {
    const backup = checked(object({ campaigns: v.array(format.campaign) }), data);
    const campaigns = backup.campaigns.map((campaign) => campaignFrom(version, campaign));
    return allDiffer(campaigns.map(({ head }) => head))
      ? good({ campaigns, leftOut: 0 })
      : bad('It is damaged: two campaigns have the same id.');
  }
  if (parley !== 'parcel') return bad(foreign);
  if (['card', 'cards'].some((key) => key in Object(data))) return good(checked(playersParcel, data));
  const { now, tracker } = checked(object({ now: count, tracker: format.tracker }), data);
  return good({ now, tracker: trackerFrom(version, tracker, now) });
}

/** Whether an unreadable text starts like one of Parley's files. It only chooses the message. */
export const looksOurs = (text: string) => /"(parley|campaigns)"\s*:/.test(text.slice(0, 500));

/** Version 1 offered unreadable records with no envelope around them. */
const isBareDownload = (json: unknown): json is Record<string, string> =>
  v.is(records, json) && Object.values(json).some((text) => text.includes('"parley"'));

function whyNotJson(text: string, cause: 'too-deep' | 'not-json' | undefined, foreign: string) {
  if (cause === 'too-deep') return `${foreign} Its brackets are nested far deeper than one’s ever are.`;
  if (!text.trim()) return 'It is empty.';
  return looksOurs(text) ? 'It is cut off, or was damaged by an edit. Try another copy of it.' : foreign;
}

/** `foreign` is what to say if it is nothing of Parley's. */
export function readIncoming(text: string, foreign: string): Result<Incoming> {
  const json = parseJson(text);
  if (!json.ok) return bad(whyNotJson(text, json.problems[0], foreign));
  const envelope = openEnvelope(json.value);
  if (!envelope.ok) {
    if (envelope.problems[0] === 'newer') return bad(NEWER);
    return isBareDownload(json.value) ? readDownload(json.value) : bad(foreign);
  }
  try {
    return readContents(envelope.value, foreign);
  } catch (error) {
    if (v.isValiError(error)) return bad(describeDamage(error.issues[0]));
    throw error;
  }
}
