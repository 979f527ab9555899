// The two things that are kept in localStorage: an outbox of what is not stored yet, and format 1's saves.
import * as v from 'valibot';
import { parseSave, writeSave } from './envelope.ts';
import type { OldAction } from './format-2/actions.ts';
import { campaignFrom, type Pieces } from './formats.ts';
import type { OutboxEntry } from './outbox.ts';
import { byCampaign } from './records.ts';

export type LocalStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const FORMAT_1 = 'campaign:';
/** An outbox is stored under its older name. */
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

const COMMANDS = ['act', 'create', 'exported', 'open', 'delete', 'discard-unreadable'];

function fromFormat2({ type, action, campaign }: Record<string, unknown>): OutboxEntry['command'] {
  if (type === 'act' && (action as OldAction).type !== 'open')
    return { type: 'act-as-format-2', action: action as OldAction };
  if (type === 'create') return { type, campaign: campaignFrom(2, campaign as Pieces) };
  return { type: type === 'delete' || type === 'discard-unreadable' ? type : 'open' };
}

const fromFormat3 = (command: OutboxEntry['command']): OutboxEntry['command'] =>
  command.type === 'act' ? { ...command, type: 'act-as-format-3' } : command;

/** None, if the outbox is damaged or from a newer version. It is then left as it is. */
function entriesIn(text: string): OutboxEntry[] {
  const parsed = parseSave(text);
  if (!parsed.ok || !v.is(outbox, parsed.value.data)) return [];
  const { version, data } = parsed.value;
  try {
    if (version === 2) return data.map((entry) => ({ ...entry, command: fromFormat2(entry.command) }));
    const entries = data.filter(({ command }) => COMMANDS.includes(command.type)) as OutboxEntry[];
    return version === 3
      ? entries.map((entry) => ({ ...entry, command: fromFormat3(entry.command) }))
      : entries;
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

    readFormat1: () => byCampaign(read(FORMAT_1)),

    removeFormat1(campaignId: string) {
      for (const key of byCampaign(read(FORMAT_1)).get(campaignId)?.keys() ?? []) remove(FORMAT_1 + key);
    },

    /** Unlike a transaction, this is done before the tab can close. */
    writeOutbox(tab: string, entries: OutboxEntry[]) {
      if (!entries.length) remove(OUTBOX + tab);
      else use((storage) => storage.setItem(prefix + OUTBOX + tab, writeSave('journal', entries)));
    },

    /** The outboxes of other tabs, closed or not. `forget` removes one, unless it has grown since it was read. */
    readOutboxes: (ownTab: string) =>
      read(OUTBOX).flatMap(([tab, text]) => {
        const entries = tab === ownTab ? [] : entriesIn(text);
        const forget = () =>
          use((storage) => storage.getItem(prefix + OUTBOX + tab)) === text && remove(OUTBOX + tab);
        return entries.length ? { entries, forget } : [];
      }),
  };
}
