import { type Case, EMPTY_CASE, type ByCasePart, possibleParts, type QueryCase } from "../../core/cases/case.ts";
import { caseAt, partsInUse, shareShopper } from "../../core/cases/caseBase.ts";
import { recommendations, heatMap, matchOf } from "../../core/cases/recommendations.ts";
import { activeCaseAt, rulesFor } from "../../core/cases/fromFinder.ts";
import type { CaseRef } from "../../core/cases/history.ts";
import { referenceSet, scan } from "../../core/cases/referenceSet.ts";
import { sideBySide } from "../../core/cases/sideBySide.ts";
import { availableVariants, holdsEverywhere, strictRules } from "../../core/cases/strictRules.ts";
import { tuneWeights } from "../../core/cases/tuneWeights.ts";
import { statementText } from "../../core/cases/wish.ts";
import { isSellable } from "../../core/shop/product.ts";
import { followReplies } from "../../core/publish/followReplies.ts";
import { InputError } from "../../core/lib/inputError.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { FINDER_TEXTS } from "../../walk/texts.ts";
import type { Reply } from "../../walk/walk.ts";
import { peopleNamed } from "./findPerson.ts";
import { knownShopper } from "./import/shopperIds.ts";
import { findCases, readCaseDetails, readCaseHistory } from "../store/cases.ts";
import { type FinderRequest, openFinder } from "./finder.ts";
import { readDecision } from "../store/decisions.ts";
import { cached } from "../lib/cache.ts";
import { casesOf } from "../../core/cases/casesOf.ts";
import { listFinders, revisionOf } from "../store/finders.ts";
import { type Project, readProject } from "../store/project.ts";
import { readFacts, readShopWithin } from "../store/shop.ts";
import { productsOf } from "../../core/cases/matching.ts";
import { tellingCase } from "../../core/cases/tellingCase.ts";

const MOST_LEVELS = 500;
const MOST_FOUND = 25;

/** What can be wished for, the saved weights, and a case to begin with. */
export function describeCases(request: FinderRequest, progress: Progress) {
  return withCases(request, progress, (cases) => {
    const { project, base, revision } = cases;
    const opening = tellingCase(base, cases.imported, new Set(productsOf(base.items, offerable(cases))));
    return {
      revision,
      count: base.ties.length,
      weights: readDecision(project, "case weights"),
      parts: partsInUse(base),
      currency: base.items.currency,
      features: Array.from(base.features.values(), ({ id, name, about, scale, levels, answers }) => ({
        id,
        name,
        about,
        scale,
        answers,
        levels: levels.slice(0, MOST_LEVELS),
      })),
      products: base.items.products.filter(isSellable).map(({ id, name }) => ({ id, name })),
      opening: opening && {
        past: shown(cases, opening.index, caseAt(base, opening.index)),
        probe: named(cases, opening.query),
        chose: base.items.products[opening.chose].name,
      },
    };
  });
}

/** Without a `probe`, it is what the `replies` to the finder state. `without` is the past case that it was copied from. */
export type Consultation = {
  probe?: QueryCase<string>;
  replies?: Reply[];
  without?: CaseRef;
  item: number;
  weights: ByCasePart;
};

export function consultCases(request: FinderRequest & Consultation, progress: Progress) {
  return withCases(request, progress, (cases) => {
    const { base, vocabulary, finder } = cases;
    const { item, weights, without, replies } = request;
    const position = finder && followReplies(finder.bundle, replies ?? []).position;
    const answered =
      finder && position && replies && activeCaseAt(vocabulary, finder.fit, position, finder.curation.scope);
    const probe = placed(cases, request.probe ?? answered ?? EMPTY_CASE);
    const stated = [...probe.general, ...probe.shopper, ...(probe.items[item] ?? [])];
    const rules =
      finder && position ? rulesFor(strictRules(finder, base.items), { ...finder, vocabulary }, stated, position) : [];

    const own = without ? cases.indexOf(without) : -1;
    // A shopper is no evidence for themselves, but what the merchandiser has kept from them is.
    const isOwn = (index: number) => index === own || (index < cases.imported && shareShopper(base, own, index));
    const parts = cached("caseScan", [cases.key, probe], () => scan(base, probe));
    const neighbours = referenceSet(base, parts, weights, { skips: isOwn });
    return {
      probe: named(cases, probe),
      bagNames: probe.bag.map((product) => base.items.products[product].name),
      possible: possibleParts(probe),
      rules: rules.length,
      cases: neighbours.map((past) => ({
        ...shown(cases, past.index, past),
        parts: past.parts,
        total: past.total,
        match: matchOf(probe, past.total, weights),
      })),
      heatMap: heatMap(base, neighbours, weights),
      ...recommendations(base, probe, neighbours, {
        item,
        available: availableVariants(base.items, rules),
        completer: cases.completer,
      }),
    };
  });
}

/** Two cases feature by feature; the first may be the one being made. */
export function compareCases(
  request: FinderRequest & { a: CaseRef | QueryCase<string>; b: CaseRef },
  progress: Progress,
) {
  return withCases(request, progress, (cases) => {
    const [a, b] = [request.a, request.b].map((side) => {
      if (!("kind" in side)) return placed(cases, side);
      const index = cases.indexOf(side);
      if (index < 0) throw new InputError("This case is no longer there.");
      return caseAt(cases.base, index);
    });
    return sideBySide(cases.base, a, b);
  });
}

/** The cases of the shopper with this id or email, or the order of this number; with no `name`, the latest. */
export function lookUpCases(request: FinderRequest & { name: string }, progress: Progress) {
  return withCases(request, progress, (cases) => {
    const { project, base } = cases;
    const shopper = request.name ? knownShopper(project, request.name) : null;
    const found = findCases(project, request.name ? { shopper, order: request.name } : undefined, MOST_FOUND);
    return {
      people: request.name ? peopleNamed(project, request.name) : [],
      cases: found.map(cases.indexOf).map((index) => shown(cases, index, caseAt(base, index))),
    };
  });
}

export function findBestWeights(request: FinderRequest & { weights: ByCasePart }, progress: Progress) {
  return withCases(request, progress, (cases) => tuneWeights(cases.base, offerable(cases), request.weights, progress));
}

/** The variants that are on sale and that no rule of the whole finder bars. */
function offerable({ base: { items }, finder }: OpenCases): number[] {
  return availableVariants(items, finder ? strictRules(finder, items).filter(holdsEverywhere) : []);
}

function placed({ base }: OpenCases, probe: QueryCase<string>): QueryCase {
  const bag = [...new Set(probe.bag)].map((id) => base.items.products.findIndex((product) => product.id === id));
  return { ...probe, bag: bag.filter((product) => product >= 0) };
}

function named({ base }: OpenCases, { general, items, bag, shopper }: QueryCase): QueryCase<string> {
  return { general, items, shopper, bag: bag.map((product) => base.items.products[product].id) };
}

function shown(cases: OpenCases, index: number, past: Case) {
  const { project, base } = cases;
  const [ref, visit] = [cases.refOf(index), cases.visitOf(index)];
  const steps = visit?.turns.map(({ question, chosen }) => {
    const labels = question.answers.filter(({ id }) => chosen?.includes(id)).map(({ label }) => label);
    return `${question.text} ${chosen ? labels.join(", ") || FINDER_TEXTS.none : FINDER_TEXTS.notSure}`;
  });
  const said = [...past.items.flat(), ...past.general, ...past.shopper].map((wish) =>
    statementText(wish, base.features.get(wish.feature)),
  );
  return {
    ref,
    steps,
    date: visit && new Date(1000 * visit.started).toJSON()?.slice(0, 10),
    ...readCaseDetails(project, ref),
    said,
    probe: named(cases, past),
    bag: past.bag.map((product, at) => ({ name: base.items.products[product].name, reward: past.rewards[at] })),
    reward: past.reward,
  };
}

export type OpenCases = ReturnType<typeof loaded>;

/** Runs `work` on the shop's cases, which are read once and then kept for as long as nothing changes them. */
function withCases<T>(request: FinderRequest, progress: Progress, work: (cases: OpenCases) => T): T {
  return readProject(request.path, (project) => work(loaded(project, request, progress)));
}

/** Cases need no finder, but use its matches, tags and rules if there is one. */
function loaded(project: Project, { path, finder: name }: FinderRequest, progress: Progress) {
  const finder = listFinders(project).length > 0 ? openFinder({ path, finder: name }) : undefined;
  const revision = readFacts(project).dataRevision;
  const { marks, corrections, wording, scope } = finder?.curation ?? {};
  const key = [path, revision, finder && revisionOf(project, finder.finder).fit, marks, corrections, wording, scope];
  const cases = cached("cases", key, () => {
    progress("Reading past cases", 0);
    return casesOf(
      readCaseHistory(project),
      finder && { ...finder, readShop: () => readShopWithin(project, scope) },
      progress,
    );
  });
  return { ...cases, project, finder, revision, key };
}
