import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Records } from './saved-campaign.ts';

interface Stores extends DBSchema {
  records: { key: string; value: unknown };
  statuses: { key: string; value: unknown };
  /** What format 1's storage held when format 2 last brought it over. It is only read. */
  migrated: { key: string; value: Records };
}

const STORES: ['records', 'statuses', 'migrated'] = ['records', 'statuses', 'migrated'];

export type Transaction = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

/** Why the database could not be read or written. */
export type Trouble = 'blocked' | 'full' | 'stalled' | 'newer' | 'unloaded' | 'failed';

const TROUBLES: Record<string, Trouble> = {
  SecurityError: 'blocked',
  ReferenceError: 'blocked',
  QuotaExceededError: 'full',
  TimeoutError: 'stalled',
  VersionError: 'newer',
  NetworkError: 'unloaded',
};

export const troubleOf = (error: unknown): Trouble =>
  TROUBLES[(error as Error | null)?.name ?? ''] ?? 'failed';

/** How long each may take before it counts as hung. A write may be a whole imported campaign. */
const PATIENCE_MS = { open: 4000, readonly: 10_000, readwrite: 30_000 };

/** Aborts a transaction if it can. One that is already committing or aborting throws, and its own outcome stands. */
function abort(transaction: Transaction) {
  try {
    transaction.abort();
  } catch {
    // Nothing more can be done.
  }
}

export type After = (ms: number, task: () => void) => () => void;

/** `onClosed` is called when the browser takes the connection away, as it does to clear a site's data. */
export function openDatabase(name: string, after: After, onClosed: () => void) {
  let connection: IDBPDatabase<Stores> | undefined;

  function disconnect() {
    connection?.close();
    connection = undefined;
  }

  const inTime = <Value>(ms: number, work: Promise<Value>) =>
    new Promise<Value>((resolve, reject) => {
      const cancel = after(ms, () => reject(new DOMException('', 'TimeoutError')));
      work.then(resolve, reject).finally(cancel);
    });

  function connect() {
    const opening = openDB<Stores>(name, 1, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      // This closes the event's own connection, because one that opened after the timeout is not in `connection`.
      blocking(_, __, { target }) {
        (target as IDBDatabase).close();
        disconnect();
        onClosed();
      },
      terminated() {
        disconnect();
        onClosed();
      },
    });
    return inTime(PATIENCE_MS.open, opening);
  }

  async function transactOnce<Value>(
    mode: 'readonly' | 'readwrite',
    work: (transaction: Transaction) => Promise<Value>,
  ) {
    connection ??= await connect();
    const transaction = connection.transaction(STORES, mode, { durability: 'strict' }) as Transaction;
    const { done } = transaction;
    done.catch(() => {});
    try {
      // A request's own error says more than the abort that follows it, so that is awaited first.
      return await inTime(
        PATIENCE_MS[mode],
        work(transaction).then((result) => done.then(() => result)),
      );
    } catch (error) {
      abort(transaction);
      throw troubleOf(error) === 'failed' ? (transaction.error ?? error) : error;
    }
  }

  /**
   * Chromium can count a refused write against the quota until another transaction succeeds. This runs one that deletes
   * nothing, and so succeeds even when storage is full.
   */
  const recount = () =>
    transactOnce('readwrite', (transaction) => transaction.objectStore('statuses').delete('')).catch(
      () => {},
    );

  /** Runs `work` in one transaction. Safari closes connections in the background, so a failure is tried once more on a new one. */
  return async function transact<Value>(
    mode: 'readonly' | 'readwrite',
    work: (transaction: Transaction) => Promise<Value>,
  ) {
    try {
      return await transactOnce(mode, work);
    } catch (error) {
      if (troubleOf(error) === 'full') await recount();
      else disconnect();
      if (troubleOf(error) !== 'failed') throw error;
      return transactOnce(mode, work);
    }
  };
}
