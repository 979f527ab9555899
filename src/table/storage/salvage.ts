// Opens a campaign whose records are of an older format, or damaged. All that can be read is kept.
import { byId } from '../model/patches.ts';
import * as v from 'valibot';
import { HOUSE_RULES } from '@/rules/house-rules.ts';
import { inSentence } from '@/rules/words.ts';
import { id as idSchema } from '../fields.ts';
import { isNewer, parseSave, VERSION } from './envelope.ts';
import { campaignFrom, headFrom, isReadable, type BareHead } from './formats.ts';
import { NOTHING_SAVED, type Records, type SavedCampaign } from './saved-campaign.ts';

import { contentsOf, isAtItsKey, KEPT } from './records.ts';

interface Versioned {
  version: number;
  data: unknown;
}

function readRecord(key: string, text: string): Versioned | null {
  const parsed = parseSave(text);
  if (!parsed.ok) return null;
  const { version, data } = parsed.value;
  return isAtItsKey(key, parsed.value) && isReadable(version, contentsOf(key), data)
    ? { version, data }
    : null;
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

const dataIn = (text = '') => {
  const parsed = parseSave(text);
  return parsed.ok ? parsed.value.data : undefined;
};

/** The people who can still be read from a damaged cast, so that one bad entry does not lose every name. */
function healthyPeople(version: number, text?: string) {
  const people = dataIn(text);
  return Array.isArray(people)
    ? [...byId(people.filter((one) => isReadable(version, 'cast', [one]))).values()]
    : undefined;
}

/** A damaged head keeps each of its fields, people and house rules that is sound in itself. */
function salvagedHead(version: number, id: string, records: Records) {
  let head: Record<string, unknown> = headFrom(version, salvage(id, records));
  const damaged = Object(dataIn(records.get(id) ?? records.get(id + KEPT)));
  function keep(field: string, value: unknown) {
    const tried = { ...head, [field]: value };
    if (isReadable(version, 'campaign', tried)) head = tried;
  }
  for (const field of [...Object.keys(head), 'earlier'].filter((name) => name !== 'id' && name in damaged)) {
    const value = damaged[field];
    if (Array.isArray(value) && Array.isArray(head[field]))
      for (const item of value) keep(field, [...(head[field] as unknown[]), item]);
    else if (field === 'houseRules')
      for (const [rule, answer] of Object.entries(Object(value)))
        keep(field, { ...Object(head[field]), [rule]: answer });
    else keep(field, value);
  }
  return head;
}

const quotedIn = (text: string, pattern: RegExp) => {
  const name = pattern.exec(text)?.[1];
  return name ? ` “${inSentence(name)}”` : '';
};

const NAME = /"(?:name|outcome|title|stakes)":"([^"\\]+)"/;

/** What could not be read, by name where that can still be made out. */
export const lossesIn = ({ campaign, records, unreadable }: SavedCampaign) =>
  unreadable.flatMap((key) => {
    const text = records.get(key) ?? '';
    if (contentsOf(key) === 'tracker') return `the scene${quotedIn(text, NAME) || ' with no name'}`;
    if (contentsOf(key) === 'history') return 'the undo history';
    if (contentsOf(key) === 'lineage') return 'the record of which copy is newer';
    const data = dataIn(text);
    const people: unknown[] = [Array.isArray(data) ? data : (Object(data).cast ?? [])].flat();
    const lost = people.filter((one) => !campaign?.head.cast.some(({ id }) => id === Object(one).id));
    if (lost.length)
      return lost.map((one) => `the person${quotedIn(JSON.stringify(one), NAME) || ' with no name'}`);
    return contentsOf(key) === 'cast' ? 'the cast' : 'some of the campaign’s name, game time and house rules';
  });

export function readRecords(id: string, records: Records): SavedCampaign {
  const values = new Map<string, Versioned>();
  for (const [key, text] of records) {
    const value = readRecord(key, text);
    if (value) values.set(key, value);
  }
  const trackerKeys = [...values.keys()].filter((key) => contentsOf(key) === 'tracker');
  const version = (values.get(id) ?? values.get(trackerKeys[0] ?? ''))?.version;
  if (!version || isNewer(records.get(id)) || !v.is(idSchema, id))
    return { ...NOTHING_SAVED, records, unreadable: [...records.keys()] };

  const dataAt = (key: string) => (values.get(key)?.version === version ? values.get(key)?.data : undefined);
  const unreadable = [...records.keys()].filter((key) => !dataAt(key));
  const cast = dataAt(`${id}:cast`) ?? healthyPeople(version, records.get(`${id}:cast`));
  const campaign = campaignFrom(version, {
    head: { ...(dataAt(id) ?? salvagedHead(version, id, records)), ...(!!cast && { cast }) },
    trackers: trackerKeys.flatMap((key) => dataAt(key) ?? []),
    history: dataAt(`${id}:history`),
    // A campaign that has lost a record drops its lineage, so that it is not mistaken for the complete copy.
    lineage: unreadable.some((key) => !key.endsWith(KEPT) && contentsOf(key) !== 'history')
      ? []
      : (dataAt(`${id}:lineage`) as string[] | undefined),
  });
  return { ...NOTHING_SAVED, campaign, records, unreadable, isOlderFormat: version < VERSION };
}
