// Joins each campaign's state to the database and the outboxes. It reads and writes, and campaign-state.ts says what follows.
import { perform, type Action, type Report } from '../model/actions.ts';
import type { Campaign } from '../model/campaign.ts';
import * as state from './campaign-state.ts';
import type { CampaignState } from './campaign-state.ts';
import { openDatabase, troubleOf, type After, type Trouble } from './database.ts';
import { loadRecovery, type Recovery } from './load-recovery.ts';
import { openLocal, type LocalStorage } from './local.ts';
import { replay, type Command, type OutboxEntry } from './outbox.ts';
import { openOutboxes } from './outboxes.ts';
import { NOTHING_SAVED, type SavedCampaign } from './saved-campaign.ts';
import { screenOf, type SavesState } from './screen.ts';
import { listCampaigns, readCampaign, writeCampaign } from './transaction.ts';
import { takeTurns } from './turns.ts';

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

/** A command that is stored at once, or not at all. */
export interface Put {
  id: string;
  command: Command;
  isFromFile?: boolean;
}

/** Why a put was not stored. */
export type Failure = { id: string } & ({ trouble: Trouble } | { problem: string });

/** Saving waits this long so that a tap's result is painted first. Until then the outbox keeps the tap safe. */
const SAVE_DELAY_MS = 80;
const RETRY_MS = 2000;

export function openSaves(environment: Environment) {
  const { prefix, newId, now, after, tellOtherTabs } = environment;
  const tab = newId();
  const local = openLocal(environment.localStorage, prefix);
  const outboxes = openOutboxes(local, tab, now);
  const transact = openDatabase(`${prefix}table`, after, () => void wake());
  const turns = takeTurns(syncAll, after);

  const states = new Map<string, CampaignState>();
  let unread: Trouble | null = null;
  /** The campaigns to read again in the next sync, or all of them. */
  let stale: Set<string> | 'all' = 'all';

  const stateOf = (id: string) => states.get(id) ?? state.UNKNOWN;
  const waitingFor = (id: string) => outboxes.all().filter(({ campaignId }) => campaignId === id);
  const publish = () => environment.show(screenOf([...states], unread));

  function change<Given extends unknown[]>(
    id: string,
    transition: (before: CampaignState, ...given: Given) => CampaignState,
    ...given: Given
  ) {
    states.set(id, transition(stateOf(id), ...given));
  }

  function noteWaiting() {
    for (const id of new Set([...states.keys(), ...outboxes.all().map(({ campaignId }) => campaignId)]))
      change(id, state.withWaiting, waitingFor(id));
  }

  const read = (id: string) =>
    transact('readonly', (transaction) =>
      readCampaign(transaction, id, stateOf(id).stored ?? undefined),
    ).then(
      (saved) => change(id, state.wasRead, saved),
      (error) => change(id, state.readFailed, troubleOf(error)),
    );

  /** Stores all that waits, and then `more`. */
  async function write(id: string, more: OutboxEntry[] = [], dropsHistory = false) {
    const { stored, seed, waiting } = stateOf(id);
    const given = {
      id,
      known: stored ?? undefined,
      seed: seed ?? undefined,
      entries: [...waiting, ...more],
      dropsHistory,
    };
    const once = (known = given.known) =>
      transact('readwrite', (transaction) =>
        writeCampaign(transaction, { ...given, known, revision: newId() }),
      );
    const first = await once();
    const result = first.isDeletion ? await once(first.saved) : first;
    change(id, state.wasWritten, result.saved);
    if (seed && !stateOf(id).seed) local.removeFormat1(seed.formerId);
    return result;
  }

  /** Stores a campaign's waiting entries, and returns any reports that the GM should see. */
  async function writeWaiting(id: string, dropsHistory = false): Promise<Report[]> {
    try {
      const { reports, hasWritten } = await write(id, [], dropsHistory);
      if (hasWritten) tellOtherTabs(id);
      const failed = [...reports].filter(
        ([entry, { refusal, problem }]) => entry.tab === tab && (refusal || problem),
      );
      const notice = 'Storage is nearly full, so the undo history was cleared';
      return [...failed.map(([, report]) => report), ...(dropsHistory ? [{ notice }] : [])];
    } catch (error) {
      const hasHistory = !dropsHistory && stateOf(id).shown.campaign?.history.undo.length;
      if (troubleOf(error) === 'full' && hasHistory) return writeWaiting(id, true);
      change(id, state.writeFailed, troubleOf(error));
      return [];
    }
  }

  /**
   * Queues each campaign in format 1's storage to be written to the database. If the database has that campaign but
   * lacks something that the old copy holds, the old copy is kept as an earlier copy.
   */
  async function seedFormat1({ seedFrom, asEarlierCopy, isHeldWhole }: Recovery) {
    const storedAs = (id: string) => (stateOf(id).stored === NOTHING_SAVED ? null : stateOf(id).stored);
    for (const [id, records] of local.readFormat1()) {
      if (unread ? unread !== 'blocked' : stateOf(id).cannotRead) continue;
      const [copy, stored] = [seedFrom(id, records), storedAs(id)];
      if (!stored) {
        change(id, state.withSeed, copy);
        continue;
      }
      const migrated = await transact('readonly', (transaction) =>
        transaction.objectStore('migrated').get(id),
      ).catch(() => undefined);
      const [earlierId, earlier] = asEarlierCopy(copy, now());
      if (isHeldWhole(copy, stored, migrated) || storedAs(earlierId)) local.removeFormat1(id);
      else change(earlierId, state.withSeed, earlier);
    }
  }

  async function readAll() {
    try {
      const ids = await transact('readonly', listCampaigns);
      unread = null;
      for (const id of new Set([...ids, ...states.keys()])) await read(id);
    } catch (error) {
      // When site data is blocked, Chrome's error names no cause, so a blocked localStorage is taken as the sign.
      unread = troubleOf(error) === 'failed' && local.isBlocked() ? 'blocked' : troubleOf(error);
    }
  }

  async function writeAll() {
    // Only these entries may be forgotten afterwards, because any that are added during the writes have not been tried.
    const tried = outboxes.all();
    const due = [...states].filter(([, each]) => state.needsWriting(each));
    // A deletion goes first, since it makes room for the rest.
    due.sort(([, a], [, b]) => Number(!!a.shown.campaign) - Number(!!b.shown.campaign));
    const reports = [];
    for (const [id] of due) reports.push(...(await writeWaiting(id)));
    outboxes.forget((entry) => tried.includes(entry) && state.hasStored(stateOf(entry.campaignId), entry));
    noteWaiting();
    return reports;
  }

  /** Reads what other tabs have done, and whatever else may have changed. */
  async function catchUp() {
    const recovery = local.hasOlderData() ? await loadRecovery() : undefined;
    const wanted = stale;
    stale = new Set();
    // Outboxes are read first, so that no entry is missed on its way from one to the database.
    const moved = outboxes.readOthers(recovery);
    if (wanted === 'all') await readAll();
    else for (const id of new Set([...wanted, ...moved])) await read(id);
    if (wanted === 'all' && recovery) await seedFormat1(recovery);
    noteWaiting();
    if (wanted === 'all') publish();
  }

  async function syncAll() {
    await catchUp().catch((error) => (unread = troubleOf(error)));
    const reports = unread ? [] : await writeAll();
    publish();
    // Reports come after `publish`, so that the GM already sees the result that each one explains.
    reports.forEach(environment.report);
    if (!unread && ![...states.values()].some(state.troubleWith)) return;
    stale = 'all';
    turns.syncIn(RETRY_MS);
  }

  function sync(changedId?: string) {
    if (changedId && stale !== 'all') stale.add(changedId);
    return turns.syncNow();
  }

  /** Reads everything again, since this tab may have missed the news. */
  function wake() {
    stale = 'all';
    return sync();
  }

  const entryFor = (
    campaignId: string,
    command: Command,
    saved = stateOf(campaignId).shown,
  ): OutboxEntry => ({
    ...outboxes.next(),
    campaignId,
    epoch: saved.status.epoch ?? newId(),
    command,
  });

  function keep(id: string, entries: OutboxEntry[], shown: SavedCampaign) {
    outboxes.add(entries);
    change(id, state.withTap, waitingFor(id), shown);
    publish();
    turns.syncIn(SAVE_DELAY_MS);
  }

  async function putOne({ id, command, isFromFile }: Put): Promise<Failure | null> {
    // This entry skips the outbox, so it gets a tab id of its own. Under this tab's id, storing it would make any
    // earlier entry that still waits count as stored.
    const entry = { ...entryFor(id, command), tab: newId(), isFromFile };
    try {
      const { reports, saved } = await write(id, [entry]);
      const isGone = !saved.campaign && command.type !== 'delete';
      const problem =
        reports.get(entry)?.problem ?? (isGone && 'That campaign has just been deleted in another tab');
      return problem ? { id, problem } : null;
    } catch (error) {
      return { id, trouble: troubleOf(error) };
    }
  }

  return {
    sync,
    wake,
    hasUnsaved: outboxes.hasOwn,

    enter(id: string, command: Command) {
      const entry = entryFor(id, command);
      keep(id, [entry], replay(stateOf(id).shown, [entry]).saved);
    },

    /** A campaign that is not saved yet is created by its first change. */
    enterAction(campaign: Campaign, action: Action): Report {
      const { id } = campaign.head;
      const { shown, stranded } = stateOf(id);
      if (stranded) {
        const { campaign: changed, ...report } = perform(campaign, action, now());
        change(id, state.withStranded, changed);
        publish();
        return report;
      }
      const creation = shown.campaign ? [] : [entryFor(id, { type: 'create', campaign })];
      const created = replay(shown, creation).saved;
      const entry = entryFor(id, { type: 'act', action }, created);
      const { saved, reports } = replay(created, [entry]);
      if (saved.campaign !== campaign) keep(id, [...creation, entry], saved);
      return reports.get(entry) ?? {};
    },

    /** Stores copies that have arrived, in order, until one fails. Each is shown only once it is stored. */
    put: (puts: Put[]) =>
      turns.inTurn(async () => {
        let failure: Failure | null = null;
        for (const each of puts) failure ??= await putOne(each);
        // Other tabs are told only after all the puts, so that they redraw once.
        for (const { id } of puts) tellOtherTabs(id);
        publish();
        return failure;
      }),

    /** Gives up a stranded copy, once the GM has chosen what becomes of it. */
    letGo(copy: Campaign) {
      if (stateOf(copy.head.id).stranded !== copy) return;
      change(copy.head.id, state.withStranded, null);
      publish();
    },
  };
}

export type Saves = ReturnType<typeof openSaves>;
