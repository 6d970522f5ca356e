import { checklistOf } from "../../core/analysis/checklist/checklist.ts";
import { findingText } from "../../core/analysis/checklist/finding.ts";
import { mayTellOfBuyers } from "../../core/publish/exposure.ts";
import { eachArm } from "../../core/publish/export/arms.ts";
import { contentsOf } from "../../core/publish/export/contents.ts";
import { instructionsFor } from "../../core/publish/export/instructions.ts";
import { isAwayFromShop, type Target, hasRelativeLinks, lostReports } from "../../core/publish/export/targets.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { quietly } from "../../core/lib/progress.ts";
import { folderAddress, shopRoot } from "../../core/lib/addresses.ts";
import { EXPORTERS } from "../export/deliveries.ts";
import { gzippedSize } from "../export/measures.ts";
import { checkFolder, finderIn } from "../export/ownership.ts";
import { writeExport } from "../export/writeExport.ts";
import { listFinders } from "../store/finders.ts";
import { readProject } from "../store/project.ts";
import { approveColumns, exposedColumns, NotApproved } from "./approval.ts";
import type { FinderRequest } from "./finder.ts";
import { publishedFinder } from "./publish.ts";

/**
 * `shopAddress` takes the place of the stored one. `hostedAt` is where the files will be, for the snippets.
 * `approve` says that every column which the finder shows may be public, now and later.
 */
export type ExportRequest = FinderRequest & { to?: Target; shopAddress?: string; hostedAt?: string; approve?: boolean };

export function exportFinder(request: ExportRequest, folder: string, progress = quietly) {
  const { to = "folder", path, finder, version } = request;
  const shopAddress = request.shopAddress ? shopRoot(request.shopAddress) : undefined;
  const hostedAt = request.hostedAt ? folderAddress(request.hostedAt) : undefined;
  progress("Gathering the finder", 0);
  const published = publishedFinder({ path, finder, version });
  const findings = checklistOf(published);
  if (published.bundle.products.length === 0) {
    const cause = findings[0] ? findingText(findings[0]) : "Every product is sold out or unpublished.";
    throw new InputError(`The finder would have nothing to show. ${cause}`);
  }
  const faults = findings.filter(({ severity }) => severity === "fault");
  if (faults.length > 0)
    throw new InputError(
      `Nothing was exported, since the checklist has something that you must fix. ${faults.map(findingText).join(" ")}`,
    );
  const unapproved = exposedColumns(path, published.sides).filter(({ approved }) => !approved);
  if (unapproved.length > 0) {
    if (!request.approve) throw new NotApproved(unapproved);
    approveColumns({ path, columns: unapproved.map(({ id }) => id), approved: true });
  }
  const bundle = eachArm(published.bundle, (arm) =>
    shopAddress ? { ...arm, extras: { ...arm.extras, shopAddress } } : arm,
  );

  progress("Packing the files", 0.5);
  const delivery = EXPORTERS[to](bundle, published.finder.name);
  const sizes = Object.entries(delivery.files).map(([name, content]) => ({ name, gzipped: gzippedSize(content) }));
  const replaced = checkReplacing(path, published.finder.name, folder, Object.keys(delivery.files));
  // The last chance to cancel: what is written is reported.
  progress("Saving the files", 0.9);
  const { changed, removed } = writeExport(folder, delivery);
  return {
    folder,
    files: sizes.map((file) => ({ ...file, changed: changed.includes(file.name) })),
    removed,
    warnings: [...replaced, ...(delivery.warnings ?? []), ...lostReports(bundle, to)],
    instructions: instructionsFor(to, published.finder.name, hostedAt),
    linksLeadNowhere: isAwayFromShop(to) && !bundle.extras?.shopAddress && hasRelativeLinks(bundle),
    findings,
    mayTellOfBuyers: published.sides.some(mayTellOfBuyers),
    newlyApproved: unapproved,
    stale: published.stale,
  };
}

/** Refuses the folder of another of the project's finders. Any other name may be this one's old name, so it only warns. */
function checkReplacing(path: string, finder: string, folder: string, files: string[]): string[] {
  checkFolder(folder, files);
  const there = finderIn(folder, files);
  if (there === undefined || there === finder) return [];
  if (readProject(path, listFinders).some(({ name }) => name === there))
    throw new InputError(`${folder} holds your finder “${there}”, and this would replace it. Choose another folder.`);
  return [`This replaced the finder “${there}”, which was in that folder.`];
}

/** What an export would make public, with gzipped sizes. */
export function exportContents(request: FinderRequest) {
  const { bundle, sides } = publishedFinder(request, { dryRun: true });
  return {
    contents: contentsOf(bundle, sides.some(mayTellOfBuyers)).map(({ data, ...content }) => ({
      ...content,
      gzipped: gzippedSize(JSON.stringify(data) ?? "") - gzippedSize(""),
    })),
    columns: exposedColumns(request.path, sides),
    relativeLinks: hasRelativeLinks(bundle),
  };
}
