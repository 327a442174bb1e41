// The files of a drop or a choice, with those in its folders.
import { MOST_REPLAYS } from "playground/limits.js";

/** `open` waits for a file's turn, where a failure can be told of that file alone. */
/** @typedef {{path: string, open: () => Promise<Blob>}} Found */

/** @param {File[]} files @returns {Found[]} */
export function chosenFiles(files) {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, open: async () => file }));
}

/** Stops soon after there are too many. @param {FileSystemEntry} entry @param {Found[]} found */
async function collect(entry, found) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return void found.push({
      path,
      open: () => new Promise((resolve, reject) => file.file(resolve, reject)),
    });
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  try {
    while (found.length <= MOST_REPLAYS) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return;
      for (const inner of batch) await collect(inner, found);
    }
  } catch (error) {
    found.push({ path, open: () => Promise.reject(error) });
  }
}

/** @param {DataTransfer} dropped */
export async function droppedFiles(dropped) {
  // A drop can be read only while its event lasts, so before the first `await`.
  const items = Array.from(dropped.items, (item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  /** @type {Found[]} */
  const found = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await collect(entry, found);
    else if (file) found.push(...chosenFiles([file]));
  }
  return found;
}
