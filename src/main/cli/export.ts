import { join } from "node:path";
import { findingText } from "../../core/analysis/checklist/finding.ts";
import { kilobytes } from "../../core/lib/text.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { exposureText } from "../../core/publish/exposure.ts";
import { NotApproved } from "../usecases/approval.ts";
import { exportFinder, type ExportRequest } from "../usecases/exportFinder.ts";
import { tell, warnIfStale, withProgress } from "./terminal.ts";

const HOW_TO_APPROVE =
  "Nothing was exported. If they may be public, now and in later exports, add --approve. " +
  "If not, hide them on the app's Data screen and train again.";

export async function runExport(request: ExportRequest & { out: string }): Promise<void> {
  const exported = await withProgress((progress) => exportFinder(request, request.out, progress)).catch((error) => {
    if (!(error instanceof NotApproved)) throw error;
    tell("The finder would make these columns public:");
    for (const column of error.columns) tell(`  ${exposureText(column)}`);
    throw new InputError(HOW_TO_APPROVE);
  });
  const { files, findings, instructions } = exported;
  warnIfStale(exported);
  if (exported.mayTellOfBuyers)
    tell(
      "Warning: an older Asktree learned this finder's own words, so a product's few reviewers can show in them. Train it again.",
    );
  for (const column of exported.newlyApproved) tell(`Approved ${exposureText(column)}`);
  for (const finding of findings) if (finding.severity !== "hint") tell(`Warning: ${findingText(finding)}`);
  for (const warning of exported.warnings) tell(`Warning: ${warning}`);
  if (exported.linksLeadNowhere)
    tell("Warning: product links are relative, and lead nowhere away from your shop. Give --shop-address.");
  for (const { name, gzipped, changed } of files)
    tell(`${changed ? "Wrote" : "Unchanged:"} ${join(request.out, name)} (${kilobytes(gzipped)} gzipped).`);
  for (const name of exported.removed) tell(`Removed ${join(request.out, name)}, which is no longer needed.`);

  // The page or section comes last. Where it is unchanged, this is an update, which needs no instructions.
  if (!files.at(-1)?.changed && !request.hostedAt) return;
  for (const [index, { text, snippet }] of instructions.steps.entries()) {
    tell(`${index + 1}. ${text}`);
    for (const line of snippet?.split("\n") ?? []) tell(`     ${line}`);
  }
}
