import { VISITOR_LENGTH } from "../walk/visitReport.ts";

/** `report` is the last one with a trail, and `product` the last one of a click. */
type Visit = { id: string; sequence: number; trail: string; report: string; product: string; carted: boolean };

/** The shopper's id for as long as a test runs. None, if the browser keeps nothing. */
export function lastingVisitor(test: string): string | undefined {
  return unlessBlocked(() => {
    const visitor = localStorage.getItem(`asktree:${test}`) ?? newVisitor();
    localStorage.setItem(`asktree:${test}`, visitor);
    return visitor;
  });
}

/** A visit lasts as long as its tab, so that a look at a product and back is not a second one. */
export function openVisit(edition: string, visitor = newVisitor()) {
  const key = `asktree:${edition}`;
  const visit: Visit = unlessBlocked(() => JSON.parse(sessionStorage.getItem(key) ?? "null")) ?? begun(visitor, 0);
  return {
    visit,
    renew: () =>
      Object.assign(visit, begun(visit.id.slice(0, VISITOR_LENGTH), parseInt(visit.id.slice(VISITOR_LENGTH), 36) + 1)),
    save: () =>
      unlessBlocked(() => {
        sessionStorage.setItem(key, JSON.stringify(visit));
        // For the shop's own checkout to read: the latest report of each finder that the shopper has come to.
        const others = sessionStorage.getItem("asktree")?.split(" ") ?? [];
        const reports = [...others.filter((report) => report.split(".")[1] !== edition), visit.report];
        sessionStorage.setItem("asktree", reports.join(" "));
      }),
  };
}

function begun(visitor: string, earliest: number): Visit {
  const second = Math.max(earliest, Math.floor(Date.now() / 1000)) % 36 ** 6;
  return {
    id: visitor + second.toString(36).padStart(6, "0"),
    sequence: 0,
    trail: "",
    report: "",
    product: "",
    carted: false,
  };
}

function newVisitor(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(VISITOR_LENGTH)), (random) =>
    (random % 36).toString(36),
  ).join("");
}

/** Storage throws where the shopper has switched it off. */
function unlessBlocked<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
