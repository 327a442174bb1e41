// The files of a drop or a choice, with those in its folders.
import { MOST_REPLAYS } from "playground/limits.js";

/** `open` waits for a file's turn, where a failure can be told of that file alone. */
/** @typedef {{path: string, open: () => Promise<Blob>}} Found */
/** A file or a folder. @typedef {{name: string} & ({open: Found["open"]} | {inside: () => AsyncIterable<Item>})} Item */

/** @param {File[]} files @returns {Found[]} */
export function chosenFiles(files) {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, open: async () => file }));
}

// Folders come in two forms. Chromium cannot read an entry on a page from a disk, and Firefox has no handles.

/** @param {any} handle a FileSystemHandle @returns {Item} */
function ofHandle(handle) {
  if (handle.kind === "file") return { name: handle.name, open: () => handle.getFile() };
  async function* inside() {
    for await (const inner of handle.values()) yield ofHandle(inner);
  }
  return { name: handle.name, inside };
}

/** @param {any} entry a FileSystemEntry @returns {Item} */
function ofEntry(entry) {
  if (entry.isFile)
    return { name: entry.name, open: () => new Promise((take, fail) => entry.file(take, fail)) };
  async function* inside() {
    const reader = entry.createReader();
    for (;;) {
      const batch = await new Promise((take, fail) => reader.readEntries(take, fail));
      if (batch.length === 0) return;
      yield* batch.map(ofEntry);
    }
  }
  return { name: entry.name, inside };
}

/** Stops as soon as there are too many. @param {Item} item @param {string} path @param {Found[]} found */
async function collect(item, path, found) {
  if ("open" in item) return void found.push({ path, open: item.open });
  try {
    for await (const inner of item.inside()) {
      if (found.length > MOST_REPLAYS) return;
      await collect(inner, `${path}/${inner.name}`, found);
    }
  } catch (error) {
    found.push({ path, open: () => Promise.reject(error) });
  }
}

/** @param {DataTransferItem & {getAsFileSystemHandle?: () => Promise<unknown>}} dropped @returns {Promise<Item | null>} */
async function itemOf(dropped) {
  const [entry, file] = [dropped.webkitGetAsEntry(), dropped.getAsFile()];
  if (!entry?.isDirectory) return file && { name: file.name, open: async () => file };
  const handle = await dropped.getAsFileSystemHandle?.();
  return handle ? ofHandle(handle) : ofEntry(entry);
}

/** A drop can be read only while its event lasts, so all its items are asked for at once. @param {DataTransfer} drop */
export async function droppedFiles(drop) {
  /** @type {Found[]} */
  const found = [];
  for (const item of await Promise.all(Array.from(drop.items, itemOf)))
    if (item) await collect(item, item.name, found);
  return found;
}
