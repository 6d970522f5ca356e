import type { DropzoneProps } from "@mantine/dropzone";

type DropzoneEvent = Parameters<NonNullable<DropzoneProps["getFilesFromEvent"]>>[0];

/** Not hidden files, nor Excel's locks. */
const EXPORT = /^(?![.~]).*\.(csv|tsv|txt|xlsx|xml|json|jsonl|ndjson|log|zip)$/i;
const MOST_ENTRIES = 1000;

/**
 * The files that were picked or dropped, with the exports in any folder among them. The drop zone's own way into a
 * folder needs a permission that the desktop window does not give, and fails without a word.
 */
export async function chosenFiles(event: DropzoneEvent): Promise<(File | DataTransferItem)[]> {
  if (Array.isArray(event)) return [];
  if (event.target instanceof HTMLInputElement) return [...(event.target.files ?? [])];
  const transfer = "dataTransfer" in event ? event.dataTransfer : "clipboardData" in event ? event.clipboardData : null;
  const items = [...(transfer?.items ?? [])].filter(({ kind }) => kind === "file");
  if (event.type.startsWith("drag")) return items;
  const files = items.map(async (item) => {
    const entry = item.webkitGetAsEntry();
    return isFolder(entry) ? exportsIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(files)).flat();
}

async function exportsIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const entries: FileSystemEntry[] = [folder];
  for (const entry of entries) {
    if (!isFolder(entry) || entry.name.startsWith(".")) continue;
    const reader = entry.createReader();
    for (let batch; (batch = await read<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))).length > 0;)
      if (entries.push(...batch) > MOST_ENTRIES)
        throw new Error(`${folder.name} holds over ${MOST_ENTRIES.toLocaleString("en")} files. Drop only the exports.`);
  }
  const exports = entries.filter(isFile).filter(({ name }) => EXPORT.test(name));
  if (exports.length === 0) throw new Error(`${folder.name} holds no CSV, Excel, feed or zip file.`);
  exports.sort((a, b) => a.fullPath.localeCompare(b.fullPath));
  return Promise.all(exports.map((entry) => read<File>((...ends) => entry.file(...ends))));

  function read<T>(work: (resolve: (value: T) => void, reject: () => void) => void): Promise<T> {
    return new Promise(work).catch(() => {
      throw new Error(`${folder.name} could not be read. Open it, and drop the files that are in it.`);
    });
  }
}

function isFolder(entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry {
  return entry?.isDirectory === true;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}
