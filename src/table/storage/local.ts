// The two things that are kept in localStorage: a journal of what is not stored yet, and format 1's saves.
import * as v from 'valibot';
import type { JournalEntry } from './journal.ts';
import { parseSave, VERSION, writeSave } from './envelope.ts';
import { byCampaign } from './records.ts';

export type LocalStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export const FORMAT_1 = 'campaign:';
const JOURNAL = 'journal:';

/** What a command holds is checked when it is played. */
const journal = v.array(
  v.object({
    tab: v.string(),
    number: v.number(),
    at: v.number(),
    campaignId: v.string(),
    command: v.looseObject({
      type: v.picklist(['act', 'create', 'delete', 'discard-unreadable', 'backed-up']),
    }),
  }),
);

function entriesIn(text: string): JournalEntry[] {
  const parsed = parseSave(text);
  if (!parsed.ok) return [];
  const { version, data } = parsed.value;
  return version === VERSION && v.is(journal, data) ? (data as JournalEntry[]) : [];
}

/** `getStorage` is a function because merely reaching for localStorage can throw. The database works without it. */
export function openLocal(getStorage: () => LocalStorage, prefix: string) {
  function use<Value>(task: (storage: LocalStorage) => Value): Value | undefined {
    try {
      return task(getStorage());
    } catch {
      return undefined;
    }
  }

  const read = (folder: string) =>
    use((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
        .filter((key) => key.startsWith(prefix + folder))
        .map((key): [string, string] => [key.slice((prefix + folder).length), storage.getItem(key) ?? '']),
    ) ?? [];

  const remove = (key: string) => use((storage) => storage.removeItem(prefix + key));

  return {
    readFormat1: () => byCampaign(read(FORMAT_1)),

    removeFormat1(campaignId: string) {
      for (const key of byCampaign(read(FORMAT_1)).get(campaignId)?.keys() ?? []) remove(FORMAT_1 + key);
    },

    /** Unlike a transaction, this is done before the tab can close. */
    writeJournal(tab: string, entries: JournalEntry[]) {
      if (!entries.length) remove(JOURNAL + tab);
      else use((storage) => storage.setItem(prefix + JOURNAL + tab, writeSave('journal', entries)));
    },

    /** The entries that other tabs, closed or not, have yet to store. Call `forget` once they are stored. */
    readJournals(ownTab: string) {
      const others = read(JOURNAL).filter(([tab, text]) => tab !== ownTab && entriesIn(text).length);
      return {
        entries: others.flatMap(([, text]) => entriesIn(text)).sort((a, b) => a.at - b.at),
        forget() {
          for (const [tab, text] of others)
            if (use((storage) => storage.getItem(prefix + JOURNAL + tab)) === text) remove(JOURNAL + tab);
        },
      };
    },
  };
}
