import { type Target, TARGETS } from "../../core/publish/export/targets.ts";
import { folderAddress } from "../../core/lib/addresses.ts";
import { readDecision, saveDecision } from "../store/decisions.ts";
import { type Finder, readCuration } from "../store/finders.ts";
import type { Project } from "../store/project.ts";
import { listVersions } from "../store/revisions.ts";
import { changeFinder, curate, type FinderRequest, readFinder } from "./finder.ts";

/** Where a finder goes. It is no part of the finder, and so of no version and no undo. */
export type ExportChoice = { to?: Target; hostedAt?: string };

const topicOf = ({ id }: Finder) => `export:${id}`;

/** Only what the app could have saved, since the address goes into snippets for her site. */
function storedChoice(project: Project, finder: Finder): ExportChoice {
  const { to, hostedAt = "" } = readDecision<ExportChoice>(project, topicOf(finder), {});
  return {
    to: TARGETS.find((target) => target === to),
    hostedAt: /^https?:\/\//.test(hostedAt) ? hostedAt : undefined,
  };
}

export function exportChoice(request: FinderRequest) {
  return readFinder(request, (project, finder) => ({
    ...storedChoice(project, finder),
    id: finder.id,
    finder: finder.name,
    versions: listVersions(project, finder.id).map(({ name }) => name),
    shopAddress: readCuration(project, finder).extras?.shopAddress,
  }));
}

export function rememberExportChoice(request: FinderRequest, change: ExportChoice): void {
  changeFinder(request, (project, finder) => {
    const before = storedChoice(project, finder);
    const hostedAt = change.hostedAt === undefined ? before.hostedAt : addressOrNone(change.hostedAt);
    saveDecision(project, topicOf(finder), { to: change.to ?? before.to, hostedAt });
  });
}

export function setShopAddress(request: FinderRequest, typed: string): void {
  const shopAddress = addressOrNone(typed);
  if (shopAddress !== exportChoice(request).shopAddress)
    curate(request, "Set the shop's address", ({ extras }) => ({ extras: { ...extras, shopAddress } }));
}

function addressOrNone(typed: string): string | undefined {
  return typed.trim() ? folderAddress(typed) : undefined;
}
