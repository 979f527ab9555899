import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Records, Status } from './saved-campaign.ts';

interface Stores extends DBSchema {
  records: { key: string; value: string };
  statuses: { key: string; value: Status };
  /** What format 1's storage held when it was last brought over. */
  migrated: { key: string; value: Records };
}

const STORES: ['records', 'statuses', 'migrated'] = ['records', 'statuses', 'migrated'];

export type Transaction = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

export type Database = ReturnType<typeof openDatabase>;

/** A failed request fails its transaction, which is where it is heard. */
export const unawaited = (request: Promise<unknown>) => void request.catch(() => {});

/** `onClosed` is called when the browser takes the connection away, as it does to clear a site's data. */
export function openDatabase(name: string, onClosed: () => void) {
  let connection: IDBPDatabase<Stores> | undefined;

  function disconnect() {
    connection?.close();
    connection = undefined;
  }

  function letGo() {
    disconnect();
    onClosed();
  }

  async function transactOnce<Value>(work: (transaction: Transaction) => Promise<Value>) {
    connection ??= await openDB<Stores>(name, 1, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      blocking: letGo,
      terminated: letGo,
    });
    const transaction = connection.transaction(STORES, 'readwrite', { durability: 'strict' });
    let isOver = false;
    const done = transaction.done.finally(() => (isOver = true));
    unawaited(done);
    try {
      const result = await work(transaction);
      await done;
      return result;
    } catch (error) {
      if (!isOver && !transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
  }

  /** Runs `work` in one transaction. Safari closes connections in the background, so a failure is tried once more on a new one. */
  return async function transact<Value>(work: (transaction: Transaction) => Promise<Value>) {
    try {
      return await transactOnce(work);
    } catch (error) {
      if (isFull(error)) throw error;
      disconnect();
      return transactOnce(work);
    }
  };
}

export const isFull = (error: unknown) => (error as Error | null)?.name === 'QuotaExceededError';
