// The saves as one tab has them: the database, plus every change that is still in an outbox.
import { perform, type Action, type Report } from '../model/actions.ts';
import type { Campaign } from '../model/campaign.ts';
import { compareCopies, lastStamp } from '../model/lineage.ts';
import { openDatabase, troubleOf, type After, type Trouble } from './database.ts';
import { isHeldWhole, seedFrom } from './format-1/copies.ts';
import { isSettled, isTypedOver, replay, type OutboxEntry } from './outbox.ts';
import { openLocal, type LocalStorage } from './local.ts';
import { NOTHING_SAVED, type SavedCampaign } from './saved-campaign.ts';
import { listCampaigns, readCampaign, writeCampaign } from './transaction.ts';

export interface SavesState {
  saves: Map<string, SavedCampaign>;
  /** Why the database could not be read at all. */
  unread: Trouble | null;
  /** Why a campaign could not be read, or its changes stored, by its id. */
  troubles: Map<string, Trouble>;
  /** Campaigns that the browser has cleared, and that only this tab still has. */
  stranded: Campaign[];
  /** Copies that a tab on format 1 has changed since they were brought over. */
  leftovers: Campaign[];
}

export interface Environment {
  prefix: string;
  localStorage: () => LocalStorage;
  newId(): string;
  now(): number;
  /** Runs a task after `ms`, and returns how to call that off. */
  after: After;
  tellOtherTabs(campaignId: string): void;
  show(state: SavesState): void;
  /** Tells the GM that a change did not fit what another tab had stored, or that history had to give way. */
  report(report: Report): void;
}

/** Long enough for a tap's result to be painted first. The outbox covers the gap. */
const SAVE_DELAY_MS = 30;
const RETRY_MS = 2000;

export function openSaves(environment: Environment) {
  const { prefix, newId, now, after } = environment;
  const tab = newId();
  const local = openLocal(environment.localStorage, prefix);
  const transact = openDatabase(`${prefix}table`, after, () => void wake());

  const stored = new Map<string, SavedCampaign>();
  /** Format 1's copies, while the database does not hold them. */
  const seeds = new Map<string, SavedCampaign>();
  const stranded = new Map<string, Campaign>();
  const leftovers = new Map<string, Campaign>();
  const troubles = new Map<string, Trouble>();
  let unread: Trouble | null = null;
  let onScreen = new Map<string, SavedCampaign>();

  let ownEntries: OutboxEntry[] = [];
  let outboxes: ReturnType<typeof local.readOutboxes> = [];
  let last = { number: 0, at: 0 };
  const reports: Report[] = [];

  const allEntries = () =>
    [...outboxes.flatMap(({ entries }) => entries), ...ownEntries].sort((a, b) => a.at - b.at);
  const entriesFor = (id: string) => allEntries().filter(({ campaignId }) => campaignId === id);
  const storedAs = (id: string) => stored.get(id) ?? NOTHING_SAVED;

  const publish = () =>
    environment.show({
      saves: onScreen,
      unread,
      troubles: new Map(troubles),
      stranded: [...stranded.values()],
      leftovers: [...leftovers.values()],
    });

  function show() {
    const ids = new Set([
      ...stored.keys(),
      ...seeds.keys(),
      ...allEntries().map(({ campaignId }) => campaignId),
    ]);
    onScreen = new Map(
      [...ids].map((id) => [id, replay(seeds.get(id) ?? storedAs(id), entriesFor(id)).saved]),
    );
    for (const [id, ours] of stranded) {
      const saved = onScreen.get(id)?.campaign;
      if (saved && ['same', 'behind'].includes(compareCopies(saved, ours))) stranded.delete(id);
    }
    publish();
    // A report follows the result that it explains.
    for (const report of reports.splice(0)) environment.report(report);
  }

  /** Notes what the database holds. If the browser has cleared it since, this tab's copy is the only one. */
  function noteStored(id: string, saved: SavedCampaign) {
    const [{ epoch }, ours] = [storedAs(id).status, onScreen.get(id)?.campaign];
    if (ours && epoch !== null && epoch !== saved.status.epoch && !stranded.has(id)) stranded.set(id, ours);
    stored.set(id, saved);
    if (saved !== NOTHING_SAVED) seeds.delete(id);
  }

  /** Whatever goes wrong is this campaign's trouble alone. */
  async function forCampaign(id: string, task: () => Promise<unknown>) {
    try {
      await task();
      troubles.delete(id);
    } catch (error) {
      troubles.set(id, troubleOf(error));
    }
  }

  const read = (id: string) =>
    forCampaign(id, async () =>
      noteStored(
        id,
        await transact('readonly', (transaction) => readCampaign(transaction, id, stored.get(id))),
      ),
    );

  async function write(
    id: string,
    entries: OutboxEntry[],
    dropsHistory = false,
  ): Promise<Map<OutboxEntry, Report>> {
    const result = await transact('readwrite', (transaction) =>
      writeCampaign(transaction, {
        id,
        known: stored.get(id),
        seed: seeds.get(id),
        entries,
        dropsHistory,
        revision: newId(),
      }),
    );
    noteStored(id, result.saved);
    if (result.isDeletion) return write(id, entries);
    if (result.hasWritten) environment.tellOtherTabs(id);
    for (const [entry, report] of result.reports)
      if (entry.tab === tab && (report.refusal || report.problem)) reports.push(report);
    return result.reports;
  }

  async function writeMakingRoom(id: string) {
    try {
      await write(id, entriesFor(id));
    } catch (error) {
      if (troubleOf(error) !== 'full' || !onScreen.get(id)?.campaign?.history.undo.length) throw error;
      await write(id, entriesFor(id), true);
      reports.push({ notice: 'Storage is nearly full, so the undo history was cleared' });
    }
  }

  async function sortFormat1() {
    leftovers.clear();
    for (const [id, records] of local.readFormat1()) {
      const copy = seedFrom(id, records);
      if (unread ? unread !== 'blocked' : troubles.has(id)) continue;
      if (storedAs(id) === NOTHING_SAVED) seeds.set(id, copy);
      else {
        const migrated = await transact('readonly', (transaction) =>
          transaction.objectStore('migrated').get(id),
        ).catch(() => undefined);
        if (isHeldWhole(copy, storedAs(id), migrated)) local.removeFormat1(id);
        else if (copy.campaign) leftovers.set(id, copy.campaign);
      }
    }
  }

  /** The campaigns to read again in the next sync, or all of them. */
  let stale: Set<string> | 'all' = 'all';

  async function catchUp() {
    const wanted = stale;
    stale = new Set();
    // Another tab's entries may have left its outbox for the database. Outboxes are read first, so none is missed.
    const moved = outboxes.flatMap(({ entries }) => entries.map(({ campaignId }) => campaignId));
    outboxes = local.readOutboxes(tab);
    if (wanted !== 'all') {
      for (const id of new Set([...wanted, ...moved])) await read(id);
      return;
    }
    try {
      const ids = await transact('readonly', listCampaigns);
      unread = null;
      for (const id of new Set([...ids, ...stored.keys()])) await read(id);
    } catch (error) {
      // With site data blocked, Chrome's error names no cause. But localStorage is refused too.
      unread = troubleOf(error) === 'failed' && local.isBlocked() ? 'blocked' : troubleOf(error);
    }
    await sortFormat1();
    show();
  }

  async function storeOutboxes() {
    const tried = allEntries();
    const waiting = [...new Set([...seeds.keys(), ...tried.map(({ campaignId }) => campaignId)])];
    // A deletion makes room for the rest.
    const isDeleted = (id: string) => !onScreen.get(id)?.campaign;
    for (const id of [...waiting.filter(isDeleted), ...waiting.filter((each) => !isDeleted(each))]) {
      const wasSeed = seeds.has(id);
      await forCampaign(id, () => writeMakingRoom(id));
      if (wasSeed && !seeds.has(id)) local.removeFormat1(id);
    }
    // An entry that was made during these writes has not been tried yet.
    const isStored = (entry: OutboxEntry) =>
      tried.includes(entry) &&
      stored.has(entry.campaignId) &&
      !troubles.has(entry.campaignId) &&
      isSettled(storedAs(entry.campaignId), entry);
    ownEntries = ownEntries.filter((entry) => !isStored(entry));
    local.writeOutbox(tab, ownEntries);
    for (const { entries, forget } of outboxes) if (entries.every(isStored)) forget();
  }

  let queue: Promise<unknown> = Promise.resolve();
  let isSyncQueued = false;
  let cancelSync: (() => void) | undefined;

  const inTurn = <Value>(task: () => Promise<Value>) => {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  };

  /** However often it is asked for meanwhile, one more follows the one that is running. */
  function sync(changedId?: string) {
    if (changedId && stale !== 'all') stale.add(changedId);
    cancelSync?.();
    cancelSync = undefined;
    if (isSyncQueued) return queue;
    isSyncQueued = true;
    return inTurn(async () => {
      isSyncQueued = false;
      await catchUp();
      if (!unread) await storeOutboxes();
      show();
      if (!unread && !troubles.size) return;
      stale = 'all';
      syncIn(RETRY_MS);
    });
  }

  function syncIn(ms: number) {
    cancelSync ??= after(ms, sync);
  }

  /** Reads everything again, since this tab may have missed the news. */
  function wake() {
    stale = 'all';
    return sync();
  }

  function entryFor(
    campaignId: string,
    command: OutboxEntry['command'],
    saved = onScreen.get(campaignId),
  ): OutboxEntry {
    last = { number: last.number + 1, at: Math.max(now(), last.at + 1, (allEntries().at(-1)?.at ?? 0) + 1) };
    return { tab, ...last, campaignId, epoch: saved?.status.epoch ?? newId(), command };
  }

  function keep(id: string, entries: OutboxEntry[], saved: SavedCampaign) {
    ownEntries = [
      ...ownEntries.slice(0, isTypedOver(ownEntries.at(-1), entries[0]) ? -1 : undefined),
      ...entries,
    ];
    local.writeOutbox(tab, ownEntries);
    onScreen = new Map(onScreen).set(id, saved);
    publish();
    syncIn(SAVE_DELAY_MS);
  }

  function enter(id: string, command: OutboxEntry['command']) {
    const entry = entryFor(id, command);
    keep(id, [entry], replay(onScreen.get(id) ?? NOTHING_SAVED, [entry]).saved);
  }

  return {
    sync,
    wake,
    enter,

    /** A campaign that is not saved yet is created by its first change. */
    enterAction(campaign: Campaign, action: Action): Report {
      const { id } = campaign.head;
      if (stranded.has(id)) {
        const { campaign: changed, ...report } = perform(campaign, action, now());
        stranded.set(id, changed);
        publish();
        return report;
      }
      const saved = onScreen.get(id) ?? NOTHING_SAVED;
      const creation = saved.campaign ? [] : [entryFor(id, { type: 'create', campaign })];
      const created = replay(saved, creation).saved;
      const entry = entryFor(id, { type: 'act', action }, created);
      const played = replay(created, [entry]);
      if (played.saved.campaign !== campaign) keep(id, [...creation, entry], played.saved);
      return played.reports.get(entry) ?? {};
    },

    /** Stores a copy that has arrived, as a new campaign or in place of `ours`. It is shown only if that succeeds. */
    put: (campaign: Campaign, ours?: Campaign) =>
      inTurn(async (): Promise<{ trouble?: Trouble; problem?: string }> => {
        const { id } = campaign.head;
        const command: OutboxEntry['command'] = ours
          ? { type: 'act', action: { id: newId(), type: 'replace', campaign, over: lastStamp(ours) } }
          : { type: 'create', campaign };
        // It is in no outbox, so it must not use up one of this tab's numbers.
        const entry = { ...entryFor(id, command), tab: newId() };
        try {
          const { problem } = (await write(id, [...entriesFor(id), entry])).get(entry) ?? {};
          return {
            problem:
              problem ??
              (storedAs(id).campaign ? undefined : 'That campaign has just been deleted in another tab'),
          };
        } catch (error) {
          return { trouble: troubleOf(error) };
        } finally {
          show();
        }
      }),

    /** Gives up a stranded copy, or one that format 1 left, once the GM has chosen what becomes of it. */
    letGo(copy: Campaign) {
      const { id } = copy.head;
      if (stranded.get(id) === copy) stranded.delete(id);
      else if (leftovers.has(id) && compareCopies(leftovers.get(id) ?? copy, copy) === 'same') {
        leftovers.delete(id);
        local.removeFormat1(id);
      }
      publish();
    },

    hasUnsaved: () => ownEntries.length > 0,
  };
}

export type Saves = ReturnType<typeof openSaves>;
