import { execSync } from "node:child_process";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dependencies, desktopName } from "../../package.json";
import { APP_ID } from "../../src/main/electron/appId.ts";
import { readModel } from "../../src/main/model/modelFiles.ts";
import { scratchFolder } from "../support/files.ts";

const ROOT = join(import.meta.dirname, "../..");
/** How Electron's binary marks its fuses: a fixed text, the version, and the count. */
const FUSES = "dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08";

// electron-builder checks the whole configuration against its schema first, whichever system it packs for.
test.skipIf(process.platform === "win32")("packed round a stand-in for Electron, the app holds what it needs", () => {
  const [electron, dist] = [scratchFolder(), scratchFolder()];
  mkdirSync(join(electron, "resources"));
  writeFileSync(join(electron, "electron"), `${FUSES}10110001`);
  const folders = `-c.electronDist="${electron}" -c.directories.output="${dist}"`;
  execSync(`npx electron-builder --config electron-builder.config.ts --dir --linux --x64 ${folders}`, { cwd: ROOT });

  const app = join(dist, "linux-unpacked");
  const archive = readFileSync(join(app, "resources/app.asar"));
  const { files } = JSON.parse(archive.toString("utf8", 16, 16 + archive.readUInt32LE(12)));
  const modules = Object.keys(files.node_modules.files);
  expect(Object.keys(files).toSorted()).toEqual(["node_modules", "out", "package.json", "resources"]);
  expect(new Set(Object.keys(files.out.files.main.files))).toEqual(
    new Set(globSync("*.{js,mjs,wasm}", { cwd: join(ROOT, "out/main") })),
  );
  expect(files.out.files.renderer.files["index.html"].size).toBeGreaterThan(0);
  // `npm run dist` fetches the model first.
  const model = readModel() ? ["model_quantized.onnx", "tokenizer.json"] : [];
  expect(Object.keys(files.out.files.model?.files ?? {}).toSorted()).toEqual(model);
  expect(modules).toEqual(expect.arrayContaining(Object.keys(dependencies)));
  expect(modules.filter((name) => name.startsWith("node-"))).toEqual([]);
  expect(globSync("**/*.{node,md}", { cwd: join(app, "resources") }).toSorted()).toEqual([
    "app.asar.unpacked/node_modules/better-sqlite3/prebuilds/linux-x64.node",
    "licences/main/licences.md",
    "licences/model/licences.md",
    "licences/renderer/licences.md",
  ]);
  expect(readFileSync(join(app, "asktree-desktop"), "utf8")).toBe(`${FUSES}00001100`);
  expect(desktopName).toBe(`${APP_ID}.desktop`);
});
