import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findPackageJSON } from "node:module";

/** The folder of the `electron` package. It is never loaded from Node, because loading it starts a download. */
export function electronPackage(): string | undefined {
  try {
    const manifest = findPackageJSON("electron", import.meta.url);
    return manifest && dirname(manifest);
  } catch {
    return undefined;
  }
}

export function electronBinary(): string | undefined {
  const folder = electronPackage();
  if (!folder || !existsSync(join(folder, "path.txt"))) return undefined;
  const binary = join(folder, "dist", readFileSync(join(folder, "path.txt"), "utf8"));
  return existsSync(binary) ? binary : undefined;
}

export function hasDisplay(): boolean {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}
