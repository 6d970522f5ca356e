import { folderAddress, shopRoot } from "../../core/lib/addresses.ts";
import { type Decision, readDecision, saveDecision } from "../store/decisions.ts";
import { readCuration } from "../store/finders.ts";
import { listVersions } from "../store/revisions.ts";
import { changeFinder, curate, type FinderRequest, readFinder } from "./finder.ts";

/** Where a finder goes. It is no part of the finder, and so of no version and no undo. */
export type ExportChoice = Decision<"export">;

export function exportChoice(request: FinderRequest) {
  return readFinder(request, (project, finder) => ({
    ...readDecision(project, "export", finder.id),
    id: finder.id,
    finder: finder.name,
    versions: listVersions(project, finder.id).map(({ name }) => name),
    shopAddress: readCuration(project, finder).extras?.shopAddress,
  }));
}

export function rememberExportChoice(request: FinderRequest, change: ExportChoice): void {
  changeFinder(request, (project, finder) => {
    const before = readDecision(project, "export", finder.id);
    const hostedAt = change.hostedAt === undefined ? before.hostedAt : addressOrNone(change.hostedAt, folderAddress);
    saveDecision(project, "export", { to: change.to ?? before.to, hostedAt }, finder.id);
  });
}

export function setShopAddress(request: FinderRequest, typed: string): void {
  const shopAddress = addressOrNone(typed, shopRoot);
  if (shopAddress !== exportChoice(request).shopAddress)
    curate(request, "Set the shop's address", ({ extras }) => ({ extras: { ...extras, shopAddress } }));
}

function addressOrNone(typed: string, read: (typed: string) => string): string | undefined {
  return typed.trim() ? read(typed) : undefined;
}
