import { InputError } from "../../core/inputError.ts";
import { bundleFiles } from "../export/bundleFiles.ts";
import { writeBundle } from "../export/writeBundle.ts";
import type { FinderRequest } from "./finder.ts";
import { publishedFinder } from "./publish.ts";

export function exportFinder(request: FinderRequest, folder: string) {
  const { bundle, stale } = publishedFinder(request);
  if (bundle.products.length === 0)
    throw new InputError("Every product is sold out or unpublished, so the finder would have nothing to show.");
  return { files: writeBundle(folder, bundleFiles(bundle)), stale };
}
