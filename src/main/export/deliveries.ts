import { slugOf } from "../../core/publish/export/slug.ts";
import type { Target } from "../../core/publish/export/targets.ts";
import type { Bundle } from "../../walk/bundle.ts";
import { singlePage } from "./singlePage.ts";
import { headless } from "./targets/headless.ts";
import { iframe } from "./targets/iframe.ts";
import { shopify } from "./targets/shopify.ts";
import { site } from "./targets/site.ts";
import { wordpress } from "./targets/wordpress.ts";
import type { ExportFiles } from "./writeExport.ts";
import { zipOf } from "./zip.ts";

/** The files for each target, from a bundle and the finder's name. */
export const EXPORTERS: Record<Target, (bundle: Bundle, finder: string) => ExportFiles> = {
  folder: (bundle) => site(bundle),
  zip: (bundle, finder) => ({ files: { [`${slugOf(finder)}.zip`]: zipOf(site(bundle).files) } }),
  html: (bundle, finder) => ({ files: { [`${slugOf(finder)}.html`]: singlePage(bundle) } }),
  shopify,
  wordpress,
  iframe,
  headless,
};
