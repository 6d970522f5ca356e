import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { runInNewContext } from "node:vm";
import { unzipSync } from "fflate";
import { exportFinder } from "../../src/main/usecases/exportFinder.ts";
import { scratchFolder } from "./files.ts";

/** Every file under a folder, by its path there. */
export function filesIn(folder) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path)]),
  );
}

export function exportedFiles(request) {
  const folder = scratchFolder();
  exportFinder({ approve: true, ...request }, folder);
  return filesIn(folder);
}

export function unzipped(files) {
  return Object.fromEntries(
    Object.entries(files)
      .flatMap(([name, bytes]) => (name.endsWith(".zip") ? Object.entries(unzipSync(bytes)) : [[name, bytes]]))
      .map(([name, bytes]) => [name, Buffer.from(bytes)]),
  );
}

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));

/** What a data file hands to the widget. Shopify's holds the widget too, which is not run. */
export function dataIn(script) {
  const currentScript = { src: "https://site.example/finder.js" };
  const [data] = /^document\.currentScript\.finder = [^\n]*/m.exec(script);
  runInNewContext(data, { document: { currentScript }, URL });
  return JSON.parse(JSON.stringify(currentScript.finder));
}
