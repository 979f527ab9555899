// A tab's view of the saves: what is stored, with its own unsaved changes played on top.
import type { Action, Performed } from '../model/actions.ts';
import type { Campaign } from '../model/campaign.ts';
import { performOnce, play, type Command, type Entry } from './journal.ts';
import { isFull, openDatabase } from './database.ts';
import { openLocal, type LocalStorage } from './local.ts';
import { runTransaction, type OldSaves, type Saves, type Work } from './transaction.ts';

/** Why changes are not being stored. */
export type Trouble = 'blocked' | 'full' | 'stalled';

export interface View {
  saves: Saves;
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
  show(view: View): void;
  /** A change that was made on screen did not fit what another tab had stored, or history had to give way. */
  report(news: Omit<Performed, 'campaign'>): void;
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
  let stored: Saves | undefined;
  let view: View = { saves: new Map(), trouble: null, cleared: [] };
  let unsaved: Entry[] = [];
  /** It waits until the view that it is about is showing. */
  let news: Omit<Performed, 'campaign'>[] = [];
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
  function withoutDatabase(): Saves {
    const saves: Saves = oldSaves?.read() ?? new Map();
    play(saves, local.readJournals(tab).entries);
    return saves;
  }

  function show(trouble: Trouble | null) {
    const saves = new Map(stored ?? withoutDatabase());
    play(saves, unsaved);
    const cleared = [...saves].flatMap(
      ([id, { campaign }]) => (stored?.get(id)?.isCleared && campaign) || [],
    );
    environment.show((view = { saves, trouble, cleared }));
    for (const item of news) environment.report(item);
    news = [];
  }

  async function store(work: Partial<Work>) {
    const { saves, rejected, hasWritten } = await transact((transaction) =>
      runTransaction(transaction, {
        known: stored ?? new Map(),
        entries: [],
        dropsHistory: false,
        stamp: newId(),
        at: now(),
        ...work,
      }),
    );
    stored = saves;
    unsaved = unsaved.filter((entry) => !work.entries?.includes(entry));
    local.writeJournal(tab, unsaved);
    if (hasWritten) environment.tellOtherTabs();
    for (const { entry, performed } of rejected) if (entry.tab === tab) news.push(performed);
  }

  /** When storage is full, deletions go first and alone, and then history gives way to real data. */
  async function storeMakingRoom(work: Pick<Work, 'entries' | 'oldSaves'>) {
    const orIfFull = (next: () => Promise<void>) => (error: unknown) =>
      isFull(error) ? next() : Promise.reject(error);
    await store(work)
      .catch(
        orIfFull(async () => {
          await store({ entries: work.entries.filter(({ command }) => command.type === 'delete') });
          await store(work);
        }),
      )
      .catch(
        orIfFull(async () => {
          await store({ ...work, dropsHistory: true });
          news.push({ notice: 'Storage is nearly full, so the undo history was cleared' });
        }),
      );
  }

  async function readOldSaves() {
    if (!local.readFormat1().size) return undefined;
    const reader = await import('./format-1/old-saves.ts').catch(() => null);
    if (!reader)
      news.push({ problem: 'Saves from version 1 could not be loaded. Check the connection, then reload' });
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
      await storeMakingRoom({
        entries: [...(journals?.entries ?? []), ...unsaved],
        oldSaves: readsLocal ? oldSaves : undefined,
      });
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

  const entryFor = (campaignId: string, command: Command): Entry => ({
    tab,
    number: ++lastNumber,
    at: now(),
    campaignId,
    command,
  });

  function send(campaignId: string, command: Command) {
    const entry = entryFor(campaignId, command);
    unsaved.push(entry);
    local.writeJournal(tab, unsaved);
    const saves = new Map(view.saves);
    play(saves, [entry]);
    environment.show((view = { ...view, saves }));
    syncIn(SAVE_DELAY_MS);
  }

  return {
    sync,
    send,

    /** For when a closed tab, or one on the old version, may have left something in localStorage. */
    wake() {
      mustReadLocal = true;
      return sync();
    },

    act(campaign: Campaign, action: Action): Performed {
      const performed = performOnce(campaign, action);
      if (performed.campaign !== campaign) send(campaign.head.id, { type: 'act', action });
      return performed;
    },

    /** Format 1's copy goes first, or it would be brought over again. */
    remove(campaignId: string, type: 'delete' | 'discard-unreadable') {
      const saved = view.saves.get(campaignId);
      if (type === 'delete' || !saved?.campaign) local.removeFormat1(campaignId);
      send(campaignId, { type });
    },

    /** All or none, apart from the other changes. It gives the cause if they could not be stored. */
    add: (campaigns: Campaign[]) =>
      inTurn(async (): Promise<Trouble | null> => {
        const entries = campaigns.map((campaign) => ({
          ...entryFor(campaign.head.id, { type: 'create', campaign }),
          tab: newId(),
        }));
        try {
          await store({ entries });
        } catch (error) {
          return isFull(error) ? 'full' : 'blocked';
        }
        show(view.trouble);
        return null;
      }),

    hasUnsaved: () => unsaved.length > 0,
  };
}
