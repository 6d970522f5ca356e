import type { Bundle } from "../../../walk/bundle.ts";
import { MARK, scripts } from "../mark.ts";
import type { ExportFiles } from "../writeExport.ts";

const SCHEMA = "finder.schema.json";

/** Written by scripts/buildHeadless.ts. */
const BUILT = import.meta.glob<string>("../../../../out/headless/**", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The bundle as plain JSON, its schema, and the walk as a module with its types. */
export function headless(bundle: Bundle): ExportFiles {
  const { [SCHEMA]: schema, ...module } = Object.fromEntries(
    Object.entries(BUILT).map(([path, text]) => [path.replace(/.*\/out\/headless\//, ""), text]),
  );
  return {
    files: {
      ...scripts(module),
      [SCHEMA]: `${JSON.stringify({ $comment: MARK, ...JSON.parse(schema) }, null, 2)}\n`,
      "finder.json": `${JSON.stringify({ $comment: MARK, ...bundle })}\n`,
    },
    leftovers: () => /^types\//,
  };
}
