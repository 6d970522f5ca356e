import type { Target } from "../../core/export/targets.ts";
import { webAddress } from "../../core/export/webAddress.ts";
import { readDecision, saveDecision } from "../store/decisions.ts";
import { type Finder, readCuration } from "../store/finders.ts";
import { listVersions } from "../store/revisions.ts";
import { changeFinder, curate, type FinderRequest, readFinder } from "./finder.ts";

/** Where a finder goes. It is no part of the finder, and so of no version and no undo. */
export type ExportChoice = { to?: Target; hostedAt?: string; folders?: Partial<Record<Target, string>> };

const topicOf = ({ id }: Finder) => `export:${id}`;

export function exportChoice(request: FinderRequest) {
  return readFinder(request, (project, finder) => ({
    ...readDecision<ExportChoice>(project, topicOf(finder), {}),
    finder: finder.name,
    versions: listVersions(project, finder.id).map(({ name }) => name),
    shopAddress: readCuration(project, finder).extras?.shopAddress,
  }));
}

export function rememberExportChoice(request: FinderRequest, change: ExportChoice): void {
  changeFinder(request, (project, finder) => {
    const topic = topicOf(finder);
    const before = readDecision<ExportChoice>(project, topic, {});
    const hostedAt = change.hostedAt === undefined ? before.hostedAt : addressOrNone(change.hostedAt);
    saveDecision(project, topic, {
      to: change.to ?? before.to,
      hostedAt,
      folders: { ...before.folders, ...change.folders },
    });
  });
}

export function setShopAddress(request: FinderRequest, typed: string): void {
  const shopAddress = addressOrNone(typed);
  if (shopAddress !== exportChoice(request).shopAddress)
    curate(request, "Set the shop's address", ({ extras }) => ({ extras: { ...extras, shopAddress } }));
}

function addressOrNone(typed: string): string | undefined {
  return typed.trim() ? webAddress(typed) : undefined;
}
