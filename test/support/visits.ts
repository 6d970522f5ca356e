import { readProject } from "../../src/main/store/project.ts";
import { readVisits } from "../../src/main/store/visits.ts";
import { unpackAndImport } from "../../src/main/usecases/importFiles.ts";
import { publishedFinder } from "../../src/main/usecases/publish.ts";
import { resultsOf, tallyVisits, changeTracking } from "../../src/main/usecases/results.ts";
import { labelsOn } from "../../src/walk/bundle.ts";
import { movesTo } from "../../src/walk/trail.ts";
import { KINDS, reportText, shortKey, trailText } from "../../src/walk/visitReport.ts";
import { advance, start } from "../../src/walk/walk.ts";
import { bytesOf } from "./files.ts";
import { quietly, trained } from "./project.ts";
import { tentShop } from "./tentShop.ts";

const STARTED = (Date.UTC(2026, 2, 10) / 1000).toString(36);

/** The made-up tent shop, exported with reports switched on. */
export async function reportingShop(choices = {}, tables = tentShop(300)) {
  const { path } = await trained(tables);
  changeTracking({ path }, { beacon: "/collect", cart: true, ...choices });
  return { path, bundle: publishedFinder({ path }).bundle };
}

/** The reports that a shopper sends who picks the answers with these labels for as long as one is on offer. */
export function reportsOf(
  bundle,
  visitor,
  labels,
  { clicked = [], carted = [], edition = bundle.tracking.edition } = {},
) {
  const visit = String(visitor).padStart(8, "0") + STARTED;
  const reports = [];
  const send = (kind, body) => reports.push(reportText({ edition, visit, sequence: reports.length + 1, kind, body }));
  if (!labels) send(KINDS.walking, "");
  for (let position = labels && start(bundle); position;) {
    const [screen] = position.pending;
    send(screen ? KINDS.walking : KINDS.finished, trailText(movesTo(bundle, position)));
    const reply = screen
      ? labelsOn(bundle, screen).flatMap((label, place) => (labels.includes(label) ? place : []))
      : [];
    position = reply.length > 0 && advance(bundle, position, reply);
  }
  for (const id of clicked) send(KINDS.clicked, shortKey(id));
  for (const id of carted) send(KINDS.carted, shortKey(id));
  return reports;
}

export function logOf(reports) {
  return reports
    .map((asktree) => `${JSON.stringify({ ip: "203.0.113.9", body: JSON.stringify({ asktree }) })}\n`)
    .join("");
}

/** A row of Shopify's orders export. */
export function shopifyOrder(number, name, report, more = {}) {
  return {
    Name: `#${number}`,
    Email: `buyer${number}@example.com`,
    "Financial Status": "paid",
    Currency: "USD",
    Total: "100.00",
    "Created at": "2026-03-10 09:55:16 -0400",
    "Lineitem quantity": 1,
    "Lineitem name": name,
    "Lineitem price": "90.00",
    "Note Attributes": `Gift note: For Marguerite${report ? `\n_asktree_1: ${report}` : ""}`,
    "Cancelled at": "",
    "Refunded Amount": "0.00",
    ...more,
  };
}

/** A row of each of WooCommerce's orders exports, for an order that has this custom field and these notes. */
export function wooCommerceOrders(number, name, { field = "", notes = [] } = {}) {
  const date = "2026-03-10 09:55:16";
  return {
    WebToffee: {
      order_id: number,
      order_date: date,
      status: "completed",
      order_total: "100.00",
      order_key: `wc_order_${number}`,
      order_notes: ["Rang Marguerite.", ...notes]
        .map((note) => `content:${note}|date:${date}|customer:|added_by:system`)
        .join("||"),
      line_item_1: `name:${name}|quantity:1|total:90.00`,
    },
    "Advanced Order Export": {
      "Order Number": number,
      "Order Status": "Completed",
      "Order Date": date,
      "Order Total Amount": "100.00",
      "Item Name": name,
      "Item Cost": 90,
      asktree: field,
    },
    Analytics: {
      Date: date,
      "Order #": number,
      Status: "completed",
      "Product(s)": `1× ${name}`,
      "Items sold": 1,
      asktree: field,
    },
  };
}

/** As the drop zone does: nothing says what the files are. */
export function drop(path, ...contents) {
  const files = contents.map((content, index) => ({ name: `file${index}.txt`, bytes: bytesOf(content) }));
  return unpackAndImport({ path, files }, quietly);
}

export const visitsIn = (path) => readProject(path, (project) => readVisits(project));

export const results = (path) => resultsOf({ path }, tallyVisits({ path }));
