// A campaign is stored as one record for its head, each tracker and its history, so that a tap rewrites only what it changed.
import * as v from 'valibot';
import { HOUSE_RULES } from '@/rules/house-rules.ts';
import { id as idSchema } from '../fields.ts';
import { inOrder, NO_HISTORY, type Campaign } from '../model/campaign.ts';
import { isNewer, parseSave, VERSION, writeSave } from './envelope.ts';
import { checked, type BareHead, type Formats } from './formats.ts';
import { NOTHING_SAVED, type Records, type SavedCampaign } from './saved-campaign.ts';

const KEPT = ':unreadable';

const contentsOf = (key: string) =>
  key.includes(':tracker:') ? 'tracker' : key.includes(':') ? 'history' : 'campaign';

export function byCampaign(records: Iterable<[string, string]>) {
  const groups = new Map<string, Records>();
  for (const [key, text] of records) {
    const [id = ''] = key.split(':');
    groups.set(id, (groups.get(id) ?? new Map()).set(key, text));
  }
  return groups;
}

function valuesByKey(campaign: Campaign | null): Map<string, object> {
  if (!campaign) return new Map();
  const { head, trackers, history } = campaign;
  return new Map<string, object>([
    [head.id, head],
    ...trackers.map((tracker) => [`${head.id}:tracker:${tracker.id}`, tracker] as const),
    [`${head.id}:history`, history],
  ]);
}

interface Versioned {
  version: number;
  data: unknown;
}

function readRecord({ has, formatOf, trackerFrom }: Formats, key: string, text: string): Versioned | null {
  const parsed = parseSave(text);
  const contents = contentsOf(key);
  if (!parsed.ok) return null;
  const { parley, version } = parsed.value;
  if (parley !== contents || !has(version)) return null;
  try {
    const data = checked(
      formatOf(version)[contents === 'campaign' ? 'head' : contents],
      parsed.value.data,
    ) as {
      id?: string;
    };
    if (contents === 'tracker') trackerFrom(version, data, 0);
    return key.split(':').at(-1) === (data.id ?? 'history') ? { version, data } : null;
  } catch {
    return null;
  }
}

/** What is left of a damaged head, and what the campaign's other records show of its game clock. */
function salvage(id: string, records: Records): BareHead {
  const damaged = records.get(id) ?? records.get(id + KEPT) ?? '';
  const trackers = [...records].flatMap(([key, text]) => (contentsOf(key) === 'tracker' ? text : [])).join();
  const numbers = (text: string, field: string) =>
    [...text.matchAll(new RegExp(`"${field}":(\\d{1,12})`, 'g'))].map(([, digits]) => Number(digits));
  const months = numbers(damaged + trackers, '(?:monthDays|length-of-a-month)');
  const { min, max, usual } = HOUSE_RULES['length-of-a-month'];
  return {
    id,
    name: /"name":"([^"\\]*)",/.exec(damaged)?.[1] ?? 'Recovered campaign',
    now: [...numbers(damaged, 'now'), ...numbers(trackers, 'at')].reduce((a, b) => Math.max(a, b), 0),
    monthDays: months.find((days) => days >= min && days <= max) ?? usual,
  };
}

/** Opens all that can be opened. A record whose text is as in `known` is not read again. */
export function readRecords(
  formats: Formats,
  id: string,
  records: Records,
  known?: SavedCampaign,
): SavedCampaign {
  const { formatOf, campaignFrom, trackerFrom } = formats;
  const earlier = valuesByKey(known?.campaign ?? null);
  const values = new Map<string, Versioned>();
  for (const [key, text] of records) {
    const isSame = known?.records.get(key) === text && !known.unreadable.includes(key);
    const value =
      isSame && earlier.has(key)
        ? { version: VERSION, data: earlier.get(key) }
        : readRecord(formats, key, text);
    if (value) values.set(key, value);
  }
  const trackers = [...values].flatMap(([key, value]) => (contentsOf(key) === 'tracker' ? value : []));
  const version = (values.get(id) ?? trackers[0])?.version;
  if (!version || isNewer(records.get(id)) || !v.is(idSchema, id))
    return { ...NOTHING_SAVED, records, unreadable: [...records.keys()] };

  if (values.get(`${id}:history`)?.version !== version) values.delete(`${id}:history`);
  const campaign = campaignFrom(version, {
    head: values.get(id)?.data ?? formatOf(version).headFrom(salvage(id, records)),
    trackers: trackers.flatMap((value) => (value.version === version ? [value.data] : [])),
    history: values.get(`${id}:history`)?.data ?? NO_HISTORY,
  });
  const others = trackers.flatMap((value) =>
    value.version === version ? [] : trackerFrom(value.version, value.data, campaign.head.now),
  );
  return {
    ...NOTHING_SAVED,
    campaign: { ...campaign, trackers: inOrder([...campaign.trackers, ...others]) },
    records,
    unreadable: [...records.keys()].filter((key) => !values.has(key)),
  };
}

/** `after`, with the records that hold it. `before` is what they hold now. */
export function withRecords(before: SavedCampaign, after: SavedCampaign): SavedCampaign {
  const [old, values] = [valuesByKey(before.campaign), valuesByKey(after.campaign)];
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
  return { ...after, records, unreadable };
}
