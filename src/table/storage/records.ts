// A campaign is stored as several records, so that a tap rewrites only what it changed, and damage costs only one.
import * as v from 'valibot';
import * as schemas from '../model/campaign.ts';
import type { Campaign } from '../model/campaign.ts';
import { tracker as trackerSchema, type Tracker } from '../model/kinds.ts';
import { parseSave, VERSION, writeSave, type Contents, type Envelope } from './envelope.ts';
import { NOTHING_SAVED, type Records, type SavedCampaign } from './saved-campaign.ts';

/** Ends the key of damaged text that has been moved out of the way of a new record. */
export const KEPT = ':unreadable';

export const contentsOf = (key: string) => (key.replaceAll(KEPT, '').split(':')[1] ?? 'campaign') as Contents;

export const campaignIdOf = (key: string) => key.split(':')[0] ?? '';

export function byCampaign(records: Iterable<[string, string]>) {
  const groups = new Map<string, Records>();
  for (const [key, text] of records)
    groups.set(campaignIdOf(key), (groups.get(campaignIdOf(key)) ?? new Map()).set(key, text));
  return groups;
}

function valuesByKey(campaign: Campaign | null): Map<string, unknown> {
  if (!campaign) return new Map();
  const { head, trackers, history, lineage } = campaign;
  return new Map<string, unknown>([
    [head.id, { ...head, cast: [] }],
    [`${head.id}:cast`, head.cast],
    ...trackers.map((tracker) => [`${head.id}:tracker:${tracker.id}`, tracker] as const),
    [`${head.id}:history`, history],
    [`${head.id}:lineage`, lineage],
  ]);
}

export const isAtItsKey = (key: string, { parley, data }: Envelope) =>
  !key.endsWith(KEPT) && parley === contentsOf(key) && key.split(':').at(-1) === (Object(data).id ?? parley);

export const SCHEMAS: Partial<Record<Contents, v.GenericSchema>> = {
  campaign: schemas.head,
  cast: schemas.head.entries.cast,
  tracker: trackerSchema,
  history: schemas.history,
  lineage: schemas.lineage,
};

function soundValueIn(key: string, text: string) {
  const [parsed, schema] = [parseSave(text), SCHEMAS[contentsOf(key)]];
  const isSound =
    parsed.ok &&
    parsed.value.version === VERSION &&
    isAtItsKey(key, parsed.value) &&
    schema &&
    v.is(schema, parsed.value.data);
  return isSound ? parsed.value.data : undefined;
}

/** Null unless every record is sound and of today's format. A record whose text is as in `known` is not read again. */
export function readSoundRecords(id: string, records: Records, known = NOTHING_SAVED): SavedCampaign | null {
  const earlier = valuesByKey(known.isOlderFormat || known.unreadable.length ? null : known.campaign);
  const values = new Map<string, unknown>();
  for (const [key, text] of records) {
    const value = (known.records.get(key) === text && earlier.get(key)) || soundValueIn(key, text);
    if (!value) return null;
    values.set(key, value);
  }
  if (!records.size) return NOTHING_SAVED;
  const [head, cast, history, lineage] = ['', ':cast', ':history', ':lineage'].map((part) =>
    values.get(id + part),
  );
  if (!head || !cast || !history || !lineage) return null;
  const trackers = [...values].flatMap(([key, value]) =>
    contentsOf(key) === 'tracker' ? (value as Tracker) : [],
  );
  return {
    ...NOTHING_SAVED,
    records,
    campaign: { head: { ...head, cast }, trackers: schemas.inOrder(trackers), history, lineage } as Campaign,
  };
}

/**
 * Returns `after` with its records brought up to date. `before` is what is stored now, so unchanged records are reused.
 */
export function withRecords(before: SavedCampaign, after: SavedCampaign): SavedCampaign {
  const [old, values] = [
    valuesByKey(before.isOlderFormat ? null : before.campaign),
    valuesByKey(after.campaign),
  ];
  const records = new Map(
    [...before.records].filter(([key]) =>
      before.unreadable.includes(key) ? after.unreadable.includes(key) : values.has(key),
    ),
  );
  let { unreadable } = after;
  for (const [key, value] of values) {
    const text = records.get(key);
    if (text !== undefined && value === old.get(key)) continue;
    if (text !== undefined && unreadable.includes(key)) {
      let spare = key + KEPT;
      while (records.has(spare)) spare += KEPT;
      records.set(spare, text);
      unreadable = unreadable.with(unreadable.indexOf(key), spare);
    }
    records.set(key, writeSave(contentsOf(key), value));
  }
  return { ...after, records, unreadable, isOlderFormat: false };
}
