// IndexedDB, as three tables of keys and values that all of the site's windows share.

import { type IDBPDatabase, openDB } from "idb";

const NAME = "gridproof";
/** A database that takes longer to open is treated as blocked until it does, so that the site can start. */
const PATIENCE_MS = 5000;
const TABLES = ["work", "pictures", "views"] as const;

export type Table = (typeof TABLES)[number];

/** With no value, it deletes. */
export interface Change {
  table: Table;
  key: string;
  value?: unknown;
}

export interface Database {
  get(table: Table, key: string): Promise<unknown>;
  keys(table: Table): Promise<string[]>;
  /** All work as it is at one moment. Records never change, so those in `known` are not read again. */
  readWork(known: ReadonlyMap<string, unknown>): Promise<unknown[]>;
  /** Makes all of the changes or none. */
  write(changes: readonly Change[]): Promise<void>;
  /** `listener` hears when another window has changed the work. */
  listen(listener: () => void): void;
}

export function browserDatabase(): Database {
  const windows = new BroadcastChannel(NAME);
  let opening: Promise<IDBPDatabase> | undefined;
  // Browsers drop connections, as when a phone puts the page to sleep. The next use makes another.
  const close = (): void => {
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
  };
  const open = async (): Promise<IDBPDatabase> => {
    const opened = openDB(NAME, 1, {
      upgrade(database) {
        for (const table of TABLES) database.createObjectStore(table);
      },
      blocking: close,
      terminated: close,
    });
    const late = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const database = await Promise.race([opened, late]);
    if (database) return database;
    const catchUp = (): void => {
      opening = opened;
      windows.dispatchEvent(new Event("message"));
    };
    opened.then(catchUp, close);
    throw new DOMException("", "TimeoutError");
  };
  const use = async <Result>(act: (database: IDBPDatabase) => Promise<Result>): Promise<Result> => {
    opening ??= open();
    try {
      return await act(await opening);
    } catch (error) {
      if ((error as Error | null)?.name !== "TimeoutError") close();
      throw error;
    }
  };
  return {
    get: (table, key) => use((database) => database.get(table, key)),
    keys: (table) => use(async (database) => (await database.getAllKeys(table)).map(String)),
    readWork: (known) =>
      use(async (database) => {
        if (known.size === 0) return database.getAll("work");
        const { store } = database.transaction("work");
        const keys = await store.getAllKeys();
        return Promise.all(keys.map((key) => known.get(String(key)) ?? store.get(key)));
      }),
    write: (changes) =>
      use(async (database) => {
        const transaction = database.transaction(TABLES, "readwrite");
        const requests = changes.map(async ({ table, key, value }) => {
          const store = transaction.objectStore(table);
          let request: Promise<unknown>;
          try {
            request = value === undefined ? store.delete(key) : store.put(value, key);
          } catch (error) {
            // A request that throws does not end its transaction, whose deletions would go ahead.
            transaction.abort();
            throw error;
          }
          await request;
        });
        const outcomes = await Promise.allSettled([transaction.done, ...requests]);
        const errors = outcomes.flatMap((each) =>
          each.status === "rejected" ? [each.reason] : [],
        );
        if (errors.length > 0)
          throw errors.find((error) => error?.name !== "AbortError") ?? errors[0];
        if (changes.some(({ table }) => table === "work")) windows.postMessage(null);
      }),
    listen: (listener) => windows.addEventListener("message", listener),
  };
}
