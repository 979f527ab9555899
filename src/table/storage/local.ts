// The two things that are kept in localStorage: an outbox of what is not stored yet, and format 1's saves.
import * as v from 'valibot';
import { isOlder, parseSave, VERSION, writeSave } from './envelope.ts';
import type { Recovery } from './load-recovery.ts';
import { COMMANDS, type OutboxEntry } from './outbox.ts';
import { byCampaign } from './records.ts';

export type LocalStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const FORMAT_1 = 'campaign:';
/** Outboxes were once called journals. The key keeps that name, so that those of older releases are still found. */
const OUTBOX = 'journal:';

/** A command's contents are checked when it is played. */
const outbox = v.array(
  v.looseObject({
    tab: v.string(),
    number: v.number(),
    at: v.number(),
    campaignId: v.string(),
    command: v.looseObject({ type: v.string() }),
  }),
);

/** The entries of a stored outbox. One that is damaged or from a newer version gives none, and is left in storage. */
function entriesIn(text: string, recovery?: Recovery): OutboxEntry[] {
  const parsed = parseSave(text);
  if (!parsed.ok || !v.is(outbox, parsed.value.data)) return [];
  const { version, data } = parsed.value;
  try {
    if (version === VERSION)
      return data.filter(({ command }) => COMMANDS.includes(command.type)) as OutboxEntry[];
    return recovery
      ? data.map((entry) => ({ ...entry, command: recovery.commandFrom(version, entry.command) }))
      : [];
  } catch {
    return [];
  }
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
    isBlocked: () => !use(() => true),

    hasOlderData: () => read(FORMAT_1).length > 0 || read(OUTBOX).some(([, text]) => isOlder(text)),

    readFormat1: () => byCampaign(read(FORMAT_1)),

    removeFormat1(campaignId: string) {
      for (const key of byCampaign(read(FORMAT_1)).get(campaignId)?.keys() ?? []) remove(FORMAT_1 + key);
    },

    /** localStorage writes synchronously, so closing the tab cannot interrupt this as it can a transaction. */
    writeOutbox(tab: string, entries: OutboxEntry[]) {
      if (!entries.length) remove(OUTBOX + tab);
      else use((storage) => storage.setItem(prefix + OUTBOX + tab, writeSave('journal', entries)));
    },

    /** The outboxes of other tabs, closed or not. `forget` removes one, unless it has grown since it was read. */
    readOutboxes: (ownTab: string, recovery?: Recovery) =>
      read(OUTBOX).flatMap(([tab, text]) => {
        const entries = tab === ownTab ? [] : entriesIn(text, recovery);
        const forget = () =>
          use((storage) => storage.getItem(prefix + OUTBOX + tab)) === text && remove(OUTBOX + tab);
        return entries.length ? { entries, forget } : [];
      }),
  };
}
