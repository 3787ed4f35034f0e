// The save's durable copy, in IndexedDB. The game can't await requests, so the copy is read into memory first, and each
// frame's writes are committed together afterwards. See src/profile/storage/mirrored.rs.
/* exported durable */
"use strict";

const durable = (() => {
  const DATABASE = "roguecraft";
  const STORE = "texts";
  /** Safari has been known never to answer, so reading gives up after this long. */
  const TIMEOUT_MILLISECONDS = 5000;

  /**
   * The database's texts by key. It is null unless the database has been read.
   * @type {Map<string, string> | null}
   */
  let texts = null;
  /**
   * The keys whose latest text is not yet on the disk. Each commit writes them all, and so retries any that failed.
   * @type {Set<string>}
   */
  const uncommitted = new Set();
  /** @type {IDBDatabase | null} */
  let connection = null;
  let isCommitDue = false;
  let isFailing = false;
  let hasUnreportedFailure = false;

  /** @returns {Promise<IDBDatabase>} */
  const connect = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        // These events mean that the database is being deleted, or that the browser has lost it.
        const forget = () => {
          database.close();
          if (connection === database) connection = null;
        };
        database.onversionchange = forget;
        database.onclose = forget;
        connection = database;
        resolve(database);
      };
    });

  /** @param {IDBTransaction} transaction */
  const completion = (transaction) =>
    new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });

  const readAll = async () => {
    const store = (connection ?? (await connect())).transaction(STORE).objectStore(STORE);
    const keys = store.getAllKeys();
    const values = store.getAll();
    await completion(store.transaction);
    return new Map(keys.result.map((key, index) => [String(key), String(values.result[index])]));
  };

  /**
   * Returns how many texts the database then holds.
   * @param {IDBDatabase} database
   * @param {[string, string][]} entries
   */
  const put = async (database, entries) => {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    try {
      for (const [key, text] of entries) store.put(text, key);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    const count = store.count();
    // Without this, the transaction would be lost if the page were closing.
    transaction.commit();
    await completion(transaction);
    return count.result;
  };

  /**
   * Writes the uncommitted texts, or every text if the connection is new.
   * It gives up if `texts` is replaced meanwhile, as the save has then been read again or lost to another tab.
   * @param {Map<string, string>} all
   */
  const commit = async (all) => {
    const isNew = !connection;
    const database = connection ?? (await connect());
    if (all !== texts) return;
    const { size } = all;
    const entries = [...all].filter(([key]) => isNew || uncommitted.has(key));
    const count = await put(database, entries);
    if (all !== texts) return;
    for (const [key, text] of entries) if (all.get(key) === text) uncommitted.delete(key);
    isFailing = false;
    // No key is ever removed, so fewer texts than expected mean that the database has been wiped.
    if (count < size) commitSoon([...all.keys()]);
  };

  /** @param {string[]} keys */
  const commitSoon = (keys) => {
    for (const key of keys) uncommitted.add(key);
    if (isCommitDue) return;
    isCommitDue = true;
    queueMicrotask(() => {
      isCommitDue = false;
      if (!texts) return;
      commit(texts).catch(() => {
        hasUnreportedFailure ||= !isFailing;
        isFailing = true;
      });
    });
  };

  Object.assign(importObject.env, {
    durable_is_open: () => texts !== null,
    /** @param {Handle} key */
    durable_read: (key) => js_object(texts?.get(consume_js_object(key))),
    /** @param {Handle} keyHandle @param {Handle} text */
    durable_write(keyHandle, text) {
      const key = consume_js_object(keyHandle);
      texts?.set(key, consume_js_object(text));
      commitSoon([key]);
    },
    durable_keys: () => js_object([...(texts?.keys() ?? [])].join("\n")),
    durable_is_failing() {
      if (isFailing) commitSoon([]);
      return isFailing;
    },
    durable_take_failure() {
      const taken = hasUnreportedFailure;
      hasUnreportedFailure = false;
      return taken;
    },
  });

  return {
    /** Where the database can't be read, the game does without it. */
    async load() {
      /** @type {Promise<null>} */
      const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MILLISECONDS, null));
      texts = await Promise.race([readAll().catch(() => null), timeout]);
      uncommitted.clear();
      isFailing = false;
      hasUnreportedFailure = false;
    },

    /** Another tab has the save, so nothing more may be committed from here. */
    release() {
      // A new map makes any commit that is under way give up.
      if (texts) texts = new Map(texts);
      uncommitted.clear();
    },
  };
})();
