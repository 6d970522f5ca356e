import { formatAmount, type Unit } from "../../../walk/amount.ts";
import type { Platform } from "../../../walk/extras.ts";
import { sum } from "../../lib/numbers.ts";
import { counted } from "../../lib/text.ts";
import { type AbTestResult, LEAST_SUCCESSES, type AbTestSide } from "./abTest.ts";
import type { Earnings, Period, OrderTotals } from "./earnings.ts";
import { sideInText } from "../../finder/tracking.ts";
import { isAwayFromShop, reachesOrders, type Target } from "../../publish/export/targets.ts";
import type { Funnel } from "./traffic.ts";

export const NO_PROOF =
  "This is no proof that the finder caused these orders: shoppers who use a finder may be the keener ones, and might have bought anyway. Only an A/B test can tell.";

export const FUNNEL: [keyof Funnel, string][] = [
  ["shown", "Saw the finder"],
  ["used", "Used it"],
  ["finished", "Got to the end"],
  ["clicked", "Opened a product"],
  ["carted", "Added to cart"],
  ["bought", "Ordered"],
];

/** With a decimal, since shares of buyers are small. */
export function shareOf(part: number, whole: number): string {
  return whole > 0 ? `${((100 * part) / whole).toFixed(1)}%` : "–";
}

export function periodText({ from, to }: Period): string {
  return new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" }).formatRange(
    new Date(from),
    new Date(to),
  );
}

/** Why there are no takings to show. */
export function noEarningsText(ordered: number): string {
  return ordered > 0
    ? `Your log says that ${counted(ordered, "visit")} led to an order, but not what was spent.`
    : "No order from a shopper who used the finder has come back yet.";
}

export const NO_CHECKOUT =
  "A finder in a frame or on a page of its own cannot see your shop's checkout, so no order comes back with it.";

type Publishing = { target: Target; platform?: Platform; savingWithOrders: boolean };

/** How answers come back from where the finder goes: with orders, wherever that can be. */
export function orderSteps({ target, platform, savingWithOrders }: Publishing): string[] {
  const switchOn = savingWithOrders
    ? "“Save the answers with the order” is switched on."
    : "Under Publish, switch on “Save the answers with the order”.";
  const drop = "Drop that file on the Data screen.";
  if (isAwayFromShop(target))
    return [
      `${NO_CHECKOUT} Ask your developer for a web address that writes what it is sent to a file.`,
      "Under Publish, have visits sent to that address. Then export the finder, and upload it.",
      "In a week or two, fetch the file.",
      drop,
    ];
  if (target === "wordpress")
    return [
      switchOn,
      "Export the finder, and upload the plugin in WordPress.",
      "In a week or two, export your WooCommerce orders with WebToffee's Order Export, as it comes, or with Advanced Order Export, after adding the field asktree under Setup Fields.",
      drop,
    ];
  if (reachesOrders(target, platform))
    return [
      switchOn,
      "Export the finder, and put it in your theme.",
      "In a week or two, go to Orders in Shopify and choose Export.",
      drop,
    ];
  return [
    "Under Publish, choose how answers come back. Then export the finder, and put it on your shop.",
    "Ask your developer to have the checkout save the browser's sessionStorage.asktree with each order.",
    "In a week or two, export your orders with that in a column named asktree.",
    drop,
  ];
}

/** A row each: its name, then the finder's figure and the other orders'. */
export function earningsRows({ finder, others }: Earnings, currency: Unit): string[][] {
  const money = (amount: number | null) =>
    amount === null
      ? "Not known"
      : formatAmount(amount, currency, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const row = (name: string, figure: (takings: OrderTotals) => string) => [
    name,
    ...[finder, others].map((takings) => (takings.orders > 0 ? figure(takings) : "–")),
  ];
  return [
    ["Orders", ...[finder, others].map(({ orders }) => orders.toLocaleString("en"))],
    row("Revenue after refunds", ({ revenue }) => money(revenue)),
    row("Average order", ({ orderValue }) => money(orderValue)),
    row("Orders with a refund", ({ refunded, valued }) => (valued > 0 ? shareOf(refunded, valued) : "Not known")),
    row("Paid back", ({ refunds }) => money(refunds)),
  ];
}

export function earningsNotes({ withoutAmounts, otherCurrency, currency }: Earnings): string[] {
  const leftOut = (orders: number, why: string) =>
    orders > 0 ? [`Left out of the money and the refunds: ${counted(orders, "order")} ${why}`] : [];
  return [
    ...leftOut(withoutAmounts, "imported without amounts. Import them again from an export that has totals."),
    ...leftOut(otherCurrency, `in another currency than ${currency}.`),
  ];
}

function deedOf({ measure }: Pick<AbTestResult, "measure">): string {
  return measure === "orders" ? "ordered" : "opened or carted a product";
}

export function sideText(comparison: AbTestResult, { shoppers, successes, others }: AbTestSide): string {
  const otherDeed = deedOf({ measure: comparison.measure === "orders" ? "clicks" : "orders" });
  const also = others === undefined ? "" : `; ${others.toLocaleString("en")} ${otherDeed}`;
  if (shoppers === null) return `${counted(successes, "shopper")} ${deedOf(comparison)}${also}`;
  return `${successes.toLocaleString("en")} of ${counted(shoppers, "shopper")} ${deedOf(comparison)} (${shareOf(successes, shoppers)})${also}`;
}

/** "12% more" */
function changeText(ratio: number): string {
  return `${Math.abs(Math.round(100 * (ratio - 1))).toLocaleString("en")}% ${ratio < 1 ? "fewer" : "more"}`;
}

export function verdictOf(comparison: AbTestResult): { headline: string; sentence: string } {
  const { outcome, ratio, sides } = comparison;
  const [first, second] = sides.map(({ name }) => sideInText(name));
  if (outcome === "uneven") {
    return {
      headline: "This test cannot be trusted",
      sentence:
        "The log has far more shoppers on one side than chance would give. Check that it is whole and that robots are kept out of it, then start a new test.",
    };
  }
  if (outcome === "no-orders") {
    return {
      headline: "No orders to compare yet",
      sentence: "A page without a finder can only be judged by its orders, and none has come back from either side.",
    };
  }
  if (!ratio) {
    const total = sum(sides.map(({ successes }) => successes));
    const so = total > 0 ? `Only ${counted(total, "shopper")}` : "No shopper";
    return {
      headline: "Too early to tell",
      sentence: `${so} ${deedOf(comparison)} so far. It takes ${LEAST_SUCCESSES} to say anything, and hundreds to see a small difference.`,
    };
  }
  const sentence = `With ${first}, ${changeText(ratio.value)} shoppers ${deedOf(comparison)} than with ${second}. Allowing for chance, it is most likely between ${changeText(ratio.low)} and ${changeText(ratio.high)}.`;
  const headline = {
    first: `Better with ${first}`,
    second: `Better with ${second}`,
    alike: "The two do about equally well",
    unclear: "No clear winner yet",
    "too-few": "Too early to tell",
  }[outcome];
  return { headline, sentence };
}
