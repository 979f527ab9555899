// A campaign is stored as several records, so that a tap rewrites only what it changed, and damage costs only one.
import { person } from '../cast/people.ts';
import { byId } from '../model/patches.ts';
import * as v from 'valibot';
import { HOUSE_RULES } from '@/rules/house-rules.ts';
import { id as idSchema } from '../fields.ts';
import type { Campaign } from '../model/campaign.ts';
import { isNewer, parseSave, VERSION, writeSave, type Contents } from './envelope.ts';
import { campaignFrom, headFrom, isReadable, type BareHead } from './formats.ts';
import { NOTHING_SAVED, type Records, type SavedCampaign } from './saved-campaign.ts';

/** Ends the key of damaged text that has been moved out of the way of a new record. */
const KEPT = ':unreadable';

const contentsOf = (key: string) => (key.split(':')[1] ?? 'campaign') as Contents;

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

interface Versioned {
  version: number;
  data: unknown;
}

function readRecord(key: string, text: string): Versioned | null {
  const parsed = parseSave(text);
  if (!parsed.ok) return null;
  const { parley, version, data } = parsed.value;
  if (parley !== contentsOf(key) || !isReadable(version, contentsOf(key), data)) return null;
  return key.split(':').at(-1) === ((data as { id?: string }).id ?? parley) ? { version, data } : null;
}

/** Rebuilds a damaged head from what is left of its text, and from the times in its trackers' logs. */
function salvage(id: string, records: Records): BareHead {
  const damaged = records.get(id) ?? records.get(id + KEPT) ?? '';
  const trackers = [...records].flatMap(([key, text]) => (contentsOf(key) === 'tracker' ? text : [])).join();
  const numbers = (text: string, field: string) =>
    [...text.matchAll(new RegExp(`"${field}":(\\d{1,12})`, 'g'))].map(([, digits]) => Number(digits));
  const months = numbers(damaged + trackers, '(?:monthDays|length-of-a-month)');
  const { min, max, usual } = HOUSE_RULES['length-of-a-month'];
  return {
    id,
    name: /"name":"([^"\\]*)",/.exec(damaged.split('"cast"')[0] ?? '')?.[1] ?? 'Recovered campaign',
    now: [...numbers(damaged, 'now'), ...numbers(trackers, 'at')].reduce((a, b) => Math.max(a, b), 0),
    monthDays: months.find((days) => days >= min && days <= max) ?? usual,
  };
}

/** One damaged person must not cost every tracker its names. */
function healthyPeople(text = '') {
  const parsed = parseSave(text);
  if (!parsed.ok || !Array.isArray(parsed.value.data)) return undefined;
  return [...byId(parsed.value.data.filter((one) => v.is(person, one))).values()];
}

/** Opens all that can be opened. A record whose text is as in `known` is not read again. */
export function readRecords(id: string, records: Records, known = NOTHING_SAVED): SavedCampaign {
  const earlier = valuesByKey(known.isOlderFormat ? null : known.campaign);
  const values = new Map<string, Versioned>();
  for (const [key, text] of records) {
    const isSame = earlier.has(key) && known.records.get(key) === text && !known.unreadable.includes(key);
    const value = isSame ? { version: VERSION, data: earlier.get(key) } : readRecord(key, text);
    if (value) values.set(key, value);
  }
  const trackerKeys = [...values.keys()].filter((key) => contentsOf(key) === 'tracker');
  const version = (values.get(id) ?? values.get(trackerKeys[0] ?? ''))?.version;
  if (!version || isNewer(records.get(id)) || !v.is(idSchema, id))
    return { ...NOTHING_SAVED, records, unreadable: [...records.keys()] };

  const dataAt = (key: string) => (values.get(key)?.version === version ? values.get(key)?.data : undefined);
  const unreadable = [...records.keys()].filter((key) => !dataAt(key));
  const cast = dataAt(`${id}:cast`) ?? healthyPeople(records.get(`${id}:cast`));
  const campaign = campaignFrom(version, {
    head: { ...(dataAt(id) ?? headFrom(version, salvage(id, records))), ...(!!cast && { cast }) },
    trackers: trackerKeys.flatMap((key) => dataAt(key) ?? []),
    history: dataAt(`${id}:history`),
    // With a piece lost, it must not pass for the copy that it was.
    lineage: unreadable.some((key) => !key.endsWith(KEPT) && contentsOf(key) !== 'history')
      ? []
      : (dataAt(`${id}:lineage`) as string[] | undefined),
  });
  return { ...NOTHING_SAVED, campaign, records, unreadable, isOlderFormat: version < VERSION };
}

/** `after`, with the records that hold it. `before` is what they hold now. */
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
