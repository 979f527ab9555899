// Reads what comes from outside, in any version: a backup, a shared tracker or a download of unreadable records.
import * as v from 'valibot';
import { bad, good, type Result } from '@/lib/result.ts';
import { count, id as idSchema } from '../fields.ts';
import type { Campaign } from '../model/campaign.ts';
import type { Shared } from '../model/shared-tracker.ts';
import { isNewer, NEWER, openEnvelope, parseJson, type Envelope } from './envelope.ts';
import { hasCastApart, isReadable, trackerFrom } from './formats.ts';
import { playersParcel } from './players-link.ts';
import { byCampaign } from './records.ts';
import { lossesIn, readRecords } from './salvage.ts';

export interface Backup {
  campaigns: Campaign[];
  /** What could not be read. */
  losses: string[];
}

export type Incoming = Backup | Shared;

const DAMAGED = 'It is damaged, and nothing in it can be opened. Try another copy of it.';

const records = v.record(v.string(), v.string());

function readDownload(texts: Record<string, string>): Result<Incoming> {
  const stored = [...byCampaign(Object.entries(texts))].map(([id, group]) => readRecords(id, group));
  const campaigns = stored.flatMap(({ campaign }) => campaign ?? []);
  if (campaigns.length) return good({ campaigns, losses: stored.flatMap(lossesIn) });
  return bad(Object.values(texts).some(isNewer) ? NEWER : DAMAGED);
}

const idOf = v.fallback(v.object({ id: idSchema }), { id: 'recovered' });
const backup = v.object({
  campaigns: v.array(
    v.object({
      head: v.unknown(),
      trackers: v.array(v.unknown()),
      history: v.optional(v.unknown()),
      lineage: v.optional(v.unknown()),
    }),
  ),
});

/** Splits a backup into records like those in the database, so that one damaged part does not lose the rest. */
function readBackup(version: number, { campaigns }: v.InferOutput<typeof backup>): Result<Incoming> {
  if (!campaigns.length) return good({ campaigns: [], losses: [] });
  const texts: Record<string, string> = {};
  for (const { head, trackers, ...rest } of campaigns) {
    const { id } = v.parse(idOf, head);
    if (Object.hasOwn(texts, id)) return bad('It is damaged: two campaigns have the same id.');
    function add(key: string, parley: string, data: unknown) {
      if (data !== undefined)
        texts[Object.hasOwn(texts, key) ? `${key}:${Object.keys(texts).length}` : key] = JSON.stringify({
          parley,
          version,
          data,
        });
    }
    add(id, 'campaign', hasCastApart(version) ? { ...Object(head), cast: [] } : head);
    if (hasCastApart(version)) add(`${id}:cast`, 'cast', Object(head).cast ?? null);
    for (const tracker of trackers) add(`${id}:tracker:${v.parse(idOf, tracker).id}`, 'tracker', tracker);
    for (const [contents, data] of Object.entries(rest)) add(`${id}:${contents}`, contents, data);
  }
  return readDownload(texts);
}

const parcel = v.object({ now: count, tracker: v.unknown(), cast: v.optional(v.unknown()) });

function readContents({ parley, version, data }: Envelope, foreign: string): Result<Incoming> {
  if (parley === 'records') return v.is(records, data) ? readDownload(data) : bad(DAMAGED);
  if (parley === 'backup')
    return v.is(backup, data) ? readBackup(version, v.parse(backup, data)) : bad(DAMAGED);
  if (parley !== 'parcel') return bad(foreign);
  if (v.is(playersParcel, data)) return good(v.parse(playersParcel, data));
  if (!v.is(parcel, data) || !isReadable(version, 'tracker', data.tracker)) return bad(DAMAGED);
  if (hasCastApart(version) && !isReadable(version, 'cast', data.cast)) return bad(DAMAGED);
  return good(trackerFrom(version, data.tracker, data.now, data.cast));
}

/** Whether an unreadable text starts like one of Parley's files. It only chooses the message. */
const looksOurs = (text: string) => /"(parley|campaigns)"\s*:/.test(text.slice(0, 500));

/** Version 1 offered unreadable records with no envelope around them. */
const isBareDownload = (json: unknown): json is Record<string, string> =>
  v.is(records, json) && Object.values(json).some((text) => text.includes('"parley"'));

function whyNotJson(text: string, foreign: string) {
  if (!text.trim()) return 'It is empty.';
  return looksOurs(text) ? 'It is cut off, or was damaged by an edit. Try another copy of it.' : foreign;
}

/** `foreign` is the message to give if the text did not come from Parley at all. */
export function readIncoming(text: string, foreign: string): Result<Incoming> {
  const json = parseJson(text);
  if (!json.ok) return bad(whyNotJson(text, foreign));
  const envelope = openEnvelope(json.value);
  if (!envelope.ok) {
    if (envelope.problems[0] === 'newer') return bad(NEWER);
    return isBareDownload(json.value) ? readDownload(json.value) : bad(foreign);
  }
  return readContents(envelope.value, foreign);
}
