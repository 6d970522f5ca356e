// Gets Electron's binary if it is missing and can be had. Without it, `asktree open` uses the browser.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { electronBinary, electronPackage, hasDisplay } from "../src/main/cli/electronBinary.ts";

const folder = electronPackage();
if (folder && hasDisplay() && !electronBinary()) {
  console.error("Downloading the desktop window…");
  spawnSync(process.execPath, [join(folder, "install.js")], { stdio: "ignore", timeout: 300_000 });
}
