import type { Bundle } from "../walk/bundle.ts";
import type { Tracking } from "../walk/tracking.ts";
import { movesTo } from "../walk/trail.ts";
import { KINDS, type Move, reportText, shortKey, trailText, trailWithin } from "../walk/visitReport.ts";
import { hasConsent, watchConsent } from "./consent.ts";
import type { FinderDetail } from "./events.ts";
import { cartWriter, GA4_LENGTH, sendBeacon, sendList, sendToGa4 } from "./trackingChannels.ts";
import { lastingVisitor, openVisit } from "./trackingVisit.ts";

const HEARD = ["start", "answer", "results", "select", "cart"] as const;

type Reporter = Record<(typeof HEARD)[number], (detail: FinderDetail) => unknown>;

/**
 * Reports the visit on every channel that is switched on, and gives the bundle of the shopper's side of any test.
 * Nothing is kept or sent without consent. When that comes, the visit is reported as it then stands.
 */
export async function listen(finder: HTMLElement, bundle: Bundle): Promise<Bundle | undefined> {
  const { tracking } = bundle;
  if (!tracking) return bundle;
  const { test } = tracking;
  // A page that is nothing but the finder would be empty on the side that has none.
  if (test && !test.rival && finder.hasAttribute("standalone")) return bundle;
  let held: FinderDetail | undefined;
  let reporter: Reporter | undefined;
  const hear = (name: keyof Reporter, detail: FinderDetail) => {
    held = hasConsent(finder) ? undefined : detail;
    if (!held) (reporter ??= reporterOf(finder, tracking, tracking.edition))[name](detail);
  };
  const known = watchConsent(finder, () => held && hear("start", held));

  let shown: Bundle | undefined = bundle;
  if (test) {
    await known;
    const visitor = hasConsent(finder) && lastingVisitor(test.key);
    // A shopper who cannot be kept on one side is left out of the test.
    if (!visitor) return bundle;
    const second = parseInt(visitor[0], 36) % 2 === 1;
    reporter = reporterOf(finder, tracking, (second ? test : tracking).edition, visitor);
    if (second) shown = test.rival;
    // Its heading goes with it.
    if (!shown) (finder.closest<HTMLElement>("[data-asktree-section]") ?? finder).style.display = "none";
  }
  // The element may since have been given another finder, whose numbers mean other things.
  for (const name of HEARD)
    finder.addEventListener(`asktree-${name}`, ({ detail }) => detail.bundle === shown && hear(name, detail));
  return shown;
}

function reporterOf(
  finder: HTMLElement,
  { test, ga4, beacon, cart }: Tracking,
  edition: string,
  visitor?: string,
): Reporter {
  const { visit, save, renew } = openVisit(edition, visitor);
  const writeCart = cartWriter(finder, cart);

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

  // Both sides are counted from the moment that they come to the page, or only the keen would count on one of them.
  if (test) {
    if (!visit.report) sendTrail("page", [], false);
    // In an attribute of its own, so that a look at the page in another tab leaves the answers in the cart.
    void cartWriter(finder, cart && `${cart}_test`)(visit.report);
  }
  return {
    start(detail) {
      follow("start", detail);
      if (detail.position.turns.length > 0) void toCart();
    },
    answer(detail) {
      follow("answer", detail);
      void toCart();
    },
    results: (detail) => ga4 && sendList("view_item_list", detail),
    select(detail) {
      choose("select", detail);
      if (ga4) sendList("select_item", detail);
    },
    cart: (detail) => choose("cart", detail),
  };
}
