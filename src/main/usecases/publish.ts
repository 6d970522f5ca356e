import { placesById } from "../../core/shop/product.ts";
import { keptOf } from "../../core/flowchart/kept.ts";
import { learn } from "../../core/flowchart/learnFinder.ts";
import { quietly } from "../../core/lib/progress.ts";
import { mayTellOfBuyers } from "../../core/publish/exposure.ts";
import { attributeCandidates } from "../../core/questions/candidates.ts";
import { likesOf } from "../../core/shop/likes.ts";
import { shopWithin } from "../../core/shop/scope.ts";
import { readShop } from "../store/shop.ts";
import { hash } from "node:crypto";
import { InputError } from "../../core/lib/inputError.ts";
import { type Edition, editionOf } from "../../core/publish/edition.ts";
import { reportsAnywhere, sideNames } from "../../core/finder/tracking.ts";
import type { Bundle } from "../../walk/bundle.ts";
import type { Tracking } from "../../walk/tracking.ts";
import { shortKey } from "../../walk/visitReport.ts";
import { listEditions, saveEdition } from "../store/editions.ts";
import { readCuration } from "../store/finders.ts";
import { changeProject, readProject } from "../store/project.ts";
import { listVersions } from "../store/revisions.ts";
import { type FinderRequest, type OpenFinder, opened as openState, openFinder, readFinder } from "./finder.ts";
import { itemsOf } from "../../core/cases/items.ts";
import { strictRules } from "../../core/cases/strictRules.ts";
import { toCompanions } from "../../core/cases/toCompanions.ts";
import { triggerOf } from "../../core/publish/rules/withRules.ts";
import type { Companions } from "../../walk/companions.ts";
import { readBags } from "../store/bags.ts";
import { cached } from "../lib/cache.ts";

/**
 * The finder with all that an export carries. Reports go where today's settings say, whatever a version once said.
 * A version that is asked for by name goes out alone, without the A/B test. `sides` are the finders that go out.
 */
export function publishedFinder(request: FinderRequest, { dryRun = false } = {}): OpenFinder & { sides: OpenFinder[] } {
  const { id, choices, versions } = readFinder(request, (project, finder) => ({
    id: finder.id,
    choices: readCuration(project, finder).tracking ?? {},
    versions: listVersions(project, finder.id).map(({ name }) => name),
  }));
  if (!reportsAnywhere(choices)) {
    const only = withCompanions(request);
    return { ...only, sides: [only] };
  }

  const test = request.version === undefined ? choices.test : undefined;
  // Undo can bring back a test whose version has been deleted since.
  const deleted = [test?.first, test?.second].find((name) => name !== undefined && !versions.includes(name));
  if (deleted !== undefined)
    throw new InputError(`Your A/B test needs the version “${deleted}”, which is deleted. End the test under Publish.`);
  const key = keyFor([id, test]);
  function side(version: string | undefined, opened: OpenFinder | undefined, place: number): string {
    const arm = test && { test: key, side: place, names: sideNames(test), finderless: test.second === undefined };
    const edition = { version, arm, ...editionOf(opened?.fit ?? { questions: [], steps: [] }) };
    const editionKey = keyFor([id, edition]);
    if (!dryRun) record(request.path, editionKey, id, edition);
    return editionKey;
  }

  const version = test ? test.first : request.version;
  const first = withCompanions({ ...request, version });
  const second = test?.second === undefined ? undefined : withCompanions({ ...request, version: test.second });
  const tracking: Tracking = {
    edition: side(version, first, 0),
    ga4: choices.ga4 || undefined,
    beacon: choices.beacon,
    // Shopify shows an attribute at the checkout unless its name begins with an underscore.
    cart: choices.cart ? `_asktree_${id}` : undefined,
    test: test && { key, edition: side(test.second, second, 1), rival: second?.bundle },
  };
  return { ...first, bundle: { ...first.bundle, tracking }, sides: second ? [first, second] : [first] };
}

function withCompanions(request: FinderRequest): OpenFinder {
  const stored = openFinder(request);
  const opened = mayTellOfBuyers(stored) ? withPooledScores(request, stored) : stored;
  const bundle: Bundle = { ...opened.bundle, companions: companionsOf(request, opened) };
  return { ...opened, bundle };
}

/** The same questions, with scores learned afresh so that none rests on a few buyers. Nothing is saved. */
function withPooledScores({ path }: FinderRequest, { finder, whole, curation, dataRevision }: OpenFinder): OpenFinder {
  return readProject(path, (project) => {
    const { settings } = finder;
    const shop = shopWithin(readShop(project), curation.scope);
    const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
    const places = placesById(shop.products);
    const ownWords = whole.ownWords?.map((word) => ({
      ...word,
      products: word.products.map((product) => places.get(whole.productIds[product]) ?? -1),
    }));
    const training = { shop, likes, settings, candidates: attributeCandidates(shop), ownWords };
    const fit = learn(training, quietly, keptOf(whole, curation, false));
    // The table of own words needs the reviews mined again, which only training does.
    const pooled = !(curation.extras?.ownWords && ownWords?.length);
    return openState(project, finder, { settings, dataRevision, curation, fit: { ...fit, pooled } });
  });
}

/** Keeps an edition, so that its visits can be read later. */
function record(path: string, key: string, finder: number, edition: Edition): void {
  if (!readProject(path, (project) => listEditions(project, finder)).includes(key))
    changeProject(path, (project) => saveEdition(project, key, finder, edition));
}

/** A short one-way hash of the value. */
function keyFor(value: unknown): string {
  return shortKey(hash("sha256", JSON.stringify(value)));
}

/** What the cases add to a bundle. */
function companionsOf(request: FinderRequest, opened: OpenFinder): Companions | undefined {
  if (opened.bundle.extras?.bags === false) return undefined;
  const { catalog, orders } = readProject(request.path, readBags);
  return toCompanions(opened.bundle, itemsOf(catalog), orders, strictRules(opened, catalog));
}

/** The preview asks after every edit, though few change them. `products` are the ids that their numbers stand for. */
export function previewCompanions(request: FinderRequest) {
  const opened = openFinder(request);
  const { bundle, curation, fit } = opened;
  const products = bundle.products.map(({ id }) => id);
  const rules = curation.rules.map((rule) => [rule, triggerOf(fit, rule.place)]);
  const key = [request.path, opened.dataRevision, products, rules, bundle.extras?.bags];
  return { products, companions: cached("companions", key, () => companionsOf(request, opened)) };
}
