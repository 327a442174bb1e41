// What outlives a reload. A judge's largest inputs would not fit in localStorage.
import { setText } from "viewer/dom.js";
import { say } from "playground/words.js";

const SHELF = "kept";

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Map<IDBValidKey, any>} */
const found = new Map();

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const complain = () => setText("trouble", say("notKept"));

export async function openStore() {
  try {
    const request = indexedDB.open("floodfront");
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF);
    database = await resultOf(request);
    const shelf = database.transaction(SHELF).objectStore(SHELF);
    const [keys, values] = await Promise.all([resultOf(shelf.getAllKeys()), resultOf(shelf.getAll())]);
    keys.forEach((key, at) => found.set(key, values[at]));
  } catch {
    // The first attempt to keep something says so.
  }
}

/** @template Value @param {string} key @param {Value} otherwise @returns {Value} */
export function recall(key, otherwise) {
  return found.get(key) ?? otherwise;
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  found.set(key, value);
  if (!database) return complain();
  const transaction = database.transaction(SHELF, "readwrite");
  transaction.onabort = complain;
  transaction.objectStore(SHELF).put(value, key);
  transaction.commit();
}
