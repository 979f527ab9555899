// The saves as one tab has them: what is stored, with its own unsaved changes played on top.
import type { Action, Report } from '../model/actions.ts';
import type { Campaign } from '../model/campaign.ts';
import { isFull, openDatabase } from './database.ts';
import { play, type JournalEntry } from './journal.ts';
import { openLocal, type LocalStorage } from './local.ts';
import type { SavedCampaign } from './saved-campaign.ts';
import { runTransaction, type OldSaves, type TransactionOptions } from './transaction.ts';

/** Why changes are not being stored. */
export type Trouble = 'blocked' | 'full' | 'stalled';

/** What a tab shows of the saves. */
export interface SavesState {
  saves: Map<string, SavedCampaign>;
  trouble: Trouble | null;
  /** What the browser has cleared and only this tab has, until it is stored again. */
  cleared: Campaign[];
}

export interface Environment {
  prefix: string;
  localStorage: () => LocalStorage;
  newId(): string;
  now(): number;
  /** Runs a task after `ms`, and returns how to call that off. */
  after(ms: number, task: () => void): () => void;
  tellOtherTabs(): void;
  show(state: SavesState): void;
  /** Tells the GM that a change did not fit what another tab had stored, or that history had to give way. */
  report(report: Report): void;
}

/** Long enough for a tap's result to be painted first. The journal covers the gap. */
const SAVE_DELAY_MS = 30;
const RETRY_MS = 2000;
const STALLED_MS = 5000;

export function openSaves(environment: Environment) {
  const { prefix, newId, now, after } = environment;
  const tab = newId();
  const local = openLocal(environment.localStorage, prefix);
  const transact = openDatabase(`${prefix}table`, () => syncIn(SAVE_DELAY_MS));

  /** Undefined until the database has been read. */
  let stored: Map<string, SavedCampaign> | undefined;
  let state: SavesState = { saves: new Map(), trouble: null, cleared: [] };
  let unsaved: JournalEntry[] = [];
  /** Reports are held back until the screen shows the result that they explain. */
  let heldReports: Report[] = [];
  let oldSaves: OldSaves | undefined;
  let lastNumber = 0;
  let mustReadLocal = true;
  let cancelSync: (() => void) | undefined;
  let isSyncQueued = false;
  let queue: Promise<unknown> = Promise.resolve();

  const inTurn = <Value>(task: () => Promise<Value>) => {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  };

  /** With no database, the GM still gets what localStorage has. */
  function withoutDatabase(): Map<string, SavedCampaign> {
    const saves: Map<string, SavedCampaign> = oldSaves?.read() ?? new Map();
    play(saves, local.readJournals(tab).entries);
    return saves;
  }

  function show(trouble: Trouble | null) {
    const saves = new Map(stored ?? withoutDatabase());
    play(saves, unsaved);
    const cleared = [...saves].flatMap(
      ([id, { campaign }]) => (stored?.get(id)?.isCleared && campaign) || [],
    );
    environment.show((state = { saves, trouble, cleared }));
    for (const report of heldReports) environment.report(report);
    heldReports = [];
  }

  async function store(entries: JournalEntry[], options: Partial<TransactionOptions> = {}) {
    const { saves, reports, hasWritten } = await transact((transaction) =>
      runTransaction(transaction, stored ?? new Map(), entries, { stamp: newId(), at: now(), ...options }),
    );
    stored = saves;
    unsaved = unsaved.filter((entry) => !entries.includes(entry));
    local.writeJournal(tab, unsaved);
    if (hasWritten) environment.tellOtherTabs();
    for (const [entry, report] of reports)
      if (entry.tab === tab && (report.refusal || report.problem)) heldReports.push(report);
  }

  /** When storage is full, deletions go first and alone, and then history gives way to real data. */
  async function storeMakingRoom(entries: JournalEntry[], oldSaves?: OldSaves) {
    const orIfFull = (next: () => Promise<void>) => (error: unknown) =>
      isFull(error) ? next() : Promise.reject(error);
    await store(entries, { oldSaves })
      .catch(
        orIfFull(async () => {
          await store(entries.filter(({ command }) => command.type === 'delete'));
          await store(entries, { oldSaves });
        }),
      )
      .catch(
        orIfFull(async () => {
          await store(entries, { oldSaves, dropsHistory: true });
          heldReports.push({ notice: 'Storage is nearly full, so the undo history was cleared' });
        }),
      );
  }

  async function readOldSaves() {
    if (!local.readFormat1().size) return undefined;
    const reader = await import('./format-1/old-saves.ts').catch(() => null);
    if (!reader)
      heldReports.push({
        problem: 'Saves from version 1 could not be loaded. Check the connection, then reload',
      });
    return reader?.oldSavesIn(local.readFormat1());
  }

  async function storeUnsaved() {
    isSyncQueued = false;
    const readsLocal = mustReadLocal;
    mustReadLocal = false;
    const journals = readsLocal ? local.readJournals(tab) : undefined;
    if (readsLocal) oldSaves = await readOldSaves();
    const cancelWarning = after(STALLED_MS, () => show('stalled'));
    let trouble: Trouble | null = null;
    try {
      await storeMakingRoom([...(journals?.entries ?? []), ...unsaved], readsLocal ? oldSaves : undefined);
      journals?.forget();
    } catch (error) {
      trouble = isFull(error) ? 'full' : 'blocked';
      mustReadLocal ||= readsLocal;
      syncIn(RETRY_MS);
    }
    cancelWarning();
    show(trouble);
  }

  /** However often it is asked for meanwhile, one more follows the one that is running. */
  function sync() {
    cancelSync?.();
    cancelSync = undefined;
    if (!isSyncQueued) void inTurn(storeUnsaved);
    isSyncQueued = true;
    return queue;
  }

  function syncIn(ms: number) {
    cancelSync ??= after(ms, sync);
  }

  const entryFor = (campaignId: string, command: JournalEntry['command']): JournalEntry => ({
    tab,
    number: ++lastNumber,
    at: now(),
    campaignId,
    command,
  });

  function keep(entries: JournalEntry[], saves: Map<string, SavedCampaign>) {
    unsaved.push(...entries);
    local.writeJournal(tab, unsaved);
    environment.show((state = { ...state, saves }));
    syncIn(SAVE_DELAY_MS);
  }

  function send(campaignId: string, command: JournalEntry['command']) {
    const [entry, saves] = [entryFor(campaignId, command), new Map(state.saves)];
    play(saves, [entry]);
    keep([entry], saves);
  }

  return {
    sync,
    send,

    /** For when a closed tab, or one on the old version, may have left something in localStorage. */
    wake() {
      mustReadLocal = true;
      return sync();
    },

    /** A campaign that is not saved yet is created by its first change. */
    act(campaign: Campaign, action: Action): Report {
      const { id } = campaign.head;
      const saves = new Map(state.saves);
      const creation = saves.get(id)?.campaign ? [] : [entryFor(id, { type: 'create', campaign })];
      const entry = entryFor(id, { type: 'act', action });
      const report = play(saves, [...creation, entry]).get(entry);
      if (saves.get(id)?.campaign !== campaign) keep([...creation, entry], saves);
      return report ?? {};
    },

    /** Format 1's copy goes first, or it would be brought over again. */
    remove(campaignId: string, type: 'delete' | 'discard-unreadable') {
      const saved = state.saves.get(campaignId);
      if (type === 'delete' || !saved?.campaign) local.removeFormat1(campaignId);
      send(campaignId, { type });
    },

    /** Stores all the campaigns or none, in a transaction of their own, and returns the cause if none. */
    add: (campaigns: Campaign[]) =>
      inTurn(async (): Promise<Trouble | null> => {
        const entries = campaigns.map((campaign) => ({
          ...entryFor(campaign.head.id, { type: 'create', campaign }),
          tab: newId(),
        }));
        try {
          await store(entries);
        } catch (error) {
          return isFull(error) ? 'full' : 'blocked';
        }
        show(state.trouble);
        return null;
      }),

    hasUnsaved: () => unsaved.length > 0,
  };
}

export type Saves = ReturnType<typeof openSaves>;
