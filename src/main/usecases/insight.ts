import { followReplies } from "../../core/publish/followReplies.ts";
import { pathTable } from "../../core/analysis/explain/allPaths.ts";
import { productSearch } from "../../core/shop/search.ts";
import { reachOf } from "../../core/analysis/explain/reach.ts";
import { replayer, type WhichShopper } from "../../core/analysis/explain/replay.ts";
import { type Summariser, summariser } from "../../core/analysis/explain/summary.ts";
import { weightsAt } from "../../core/analysis/explain/weights.ts";
import { InputError } from "../../core/lib/inputError.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { ruleOrigins } from "../../core/publish/rules/effects.ts";
import type { Reply } from "../../walk/walk.ts";
import { spreadsheet } from "../export/spreadsheet.ts";
import { readState } from "../store/finders.ts";
import { type Project, readProject } from "../store/project.ts";
import { readCatalog, readFacts } from "../store/shop.ts";
import { type FinderRequest, type OpenFinder, openFinder, readFinder } from "./finder.ts";
import { shopperIdFor, shopperName } from "./findPerson.ts";
import { shopFor } from "./trainingContext.ts";
import { naturally } from "../../core/lib/text.ts";
import { cached } from "../lib/cache.ts";
import { forReview } from "../../core/publish/export/targets.ts";
import { singlePage } from "../export/singlePage.ts";

/** The attributes' weights for a shopper who has given these replies. */
export function stepWeights({ replies, ...request }: FinderRequest & { replies: Reply[] }) {
  const opened = openFinder(request);
  const { bundle, fit, storefront } = opened;
  const { position, whole } = followReplies(bundle, replies);
  if (!whole) throw new InputError("The finder has changed. Select the step again.");
  const summarise: Summariser = (ids, scores) =>
    cached("summariser", [partOf(request, opened), opened.curation.rules], () => summariser(storefront))(ids, scores);
  return weightsAt(bundle, fit, position, summarise);
}

/** What explains a ranking and is not in the bundle: the products imported since training, and its rules in words. */
export function rankingNotes(request: FinderRequest) {
  const opened = openFinder(request);
  const learned = new Set(opened.fit.productIds);
  return {
    unlearned: opened.bundle.products.map(({ id }) => id).filter((id) => !learned.has(id)),
    sentences: ruleOrigins(opened).map(({ sentence }) => sentence),
  };
}

export function findProducts({ path, search }: { path: string; search: string }) {
  return catalogOf(path).search(search);
}

export function productReach({ product: id, ...request }: FinderRequest & { product: string }) {
  const product = catalogOf(request.path).byId.get(id);
  if (!product) throw new InputError(`No product has the id "${id}".`);
  return reachOf(openFinder(request), product);
}

export function replayShopper({ shopper, ...request }: FinderRequest & { shopper: WhichShopper }) {
  const opened = openFinder(request);
  const read = () =>
    replayer(readFinder(request, (project, finder) => shopFor(project, readState(project, finder)).shop));
  const which =
    "id" in shopper
      ? { id: readProject(request.path, (project) => shopperIdFor(project, shopper.id.trim())) }
      : shopper;
  const replay = cached("replayer", partOf(request, opened), read)(opened, which);
  return replay && { ...replay, name: shopperName(replay.id) };
}

/** One HTML file for a colleague to try the finder in. */
export function previewPage(request: FinderRequest) {
  return { html: singlePage(forReview(openFinder(request).bundle)) };
}

export function pathsSheet(request: FinderRequest, progress: Progress) {
  const { bundle, fit } = openFinder(request);
  const { by, rows } = pathTable(bundle, fit, progress);
  return { by, paths: rows.length - 1, csv: spreadsheet(rows) };
}

/** Names the part of the shop's data that a finder covers. */
function partOf({ path }: FinderRequest, { dataRevision, curation }: OpenFinder) {
  return [path, dataRevision, curation.scope];
}

function catalogOf(path: string) {
  return readProject(path, (project) =>
    cached("productSearch", [path, readFacts(project).dataRevision], () => wholeCatalog(project)),
  );
}

function wholeCatalog(project: Project) {
  const { products } = readCatalog(project);
  return {
    byId: new Map(products.map((product) => [product.id, product])),
    search: productSearch(products.toSorted((a, b) => naturally(a.name, b.name))),
  };
}
