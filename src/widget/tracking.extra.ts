import type { Bundle } from "../walk/bundle.ts";
import { movesTo } from "../walk/trail.ts";
import { KINDS, type Move, reportText, shortKey, trailText, trailWithin } from "../walk/visitReport.ts";
import type { FinderDetail, FinderEventName } from "./events.ts";
import { cartWriter, GA4_LENGTH, sendBeacon, sendList, sendToGa4 } from "./trackingChannels.ts";
import { lastingVisitor, openVisit } from "./trackingVisit.ts";

/** Reports the visit on every channel that is switched on, and gives the bundle of the shopper's side of any test. */
export function listen(finder: HTMLElement, bundle: Bundle): Bundle | undefined {
  const { tracking } = bundle;
  if (!tracking) return bundle;
  const { test, ga4, beacon } = tracking;
  const visitor = test && lastingVisitor(test.key);
  // A shopper who cannot be kept on one side is left out of the test.
  if (test && !visitor) return bundle;
  const second = visitor && parseInt(visitor[0], 36) % 2 === 1 ? test : undefined;
  const shown = second ? second.rival : bundle;
  const { edition } = second ?? tracking;
  const { visit, save, renew } = openVisit(edition, visitor);
  const writeCart = cartWriter(tracking.cart);

  const text = (kind: string, body: string) =>
    reportText({ edition, visit: visit.id, sequence: visit.sequence, kind, body });
  const toCart = () => writeCart(`${visit.report} ${visit.product}`.trim());

  function send(event: string, report: string, short = report): void {
    save();
    if (beacon) sendBeacon(beacon, event, report);
    if (ga4) sendToGa4("asktree", { asktree_event: event, asktree_report: short });
  }

  function sendTrail(event: string, moves: Move[], finished: boolean): void {
    const trail = trailText(moves);
    if (visit.report && trail === visit.trail) return;
    // What was carted belongs with the answers that led to it, so other answers begin another visit.
    if (visit.carted && !trail.startsWith(visit.trail.replace(/[\da-z]+A$/, ""))) renew();
    visit.sequence++;
    visit.trail = trail;
    visit.report = text(finished ? KINDS.finished : KINDS.walking, trail);
    // Too long for GA4, it is told there as far as it fits.
    const fitting = trailWithin(GA4_LENGTH - (visit.report.length - trail.length), moves);
    const short = fitting === trail ? visit.report : text(KINDS.walking, fitting);
    send(event, visit.report, short);
  }

  /** Coming back to the first question takes no answer back. */
  function follow(event: string, detail: FinderDetail): void {
    const { position } = detail;
    if (position.turns.length > 0 || !visit.trail)
      sendTrail(event, movesTo(detail.bundle, position), position.pending.length === 0);
  }

  function choose(event: "select" | "cart", detail: FinderDetail): void {
    follow(event, detail);
    visit.carted ||= event === "cart";
    for (const { id } of detail.products)
      send(event, (visit.product = text(event === "cart" ? KINDS.carted : KINDS.clicked, shortKey(id))));
    detail.waitUntil(toCart());
  }

  function on(name: FinderEventName, hear: (detail: FinderDetail) => unknown): void {
    // The element may since have been given another finder, whose numbers mean other things.
    finder.addEventListener(`asktree-${name}`, ({ detail }) => detail.bundle === shown && hear(detail));
  }

  on("start", (detail) => {
    follow("start", detail);
    if (detail.position.turns.length > 0) void toCart();
  });
  on("answer", (detail) => {
    follow("answer", detail);
    void toCart();
  });
  on("results", (detail) => ga4 && sendList("view_item_list", detail));
  on("select", (detail) => {
    choose("select", detail);
    if (ga4) sendList("select_item", detail);
  });
  on("cart", (detail) => choose("cart", detail));

  // Both sides are counted from the moment that they come to the page, or only the keen would count on one of them.
  if (test) {
    if (!visit.report) sendTrail("page", [], false);
    void toCart();
  }
  return shown;
}
