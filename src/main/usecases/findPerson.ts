import type { CaseRef } from "../../core/cases/history.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { VISITOR_LENGTH } from "../../walk/visitReport.ts";
import { backupsOf } from "../store/backups.ts";
import { findCases, readCaseDetails } from "../store/cases.ts";
import { buyerOf, ownerOf, type Person, readSale, recordsOf, salesNumbered } from "../store/erasing.ts";
import { idOf } from "../store/ids.ts";
import { type Project, readProject } from "../store/project.ts";
import { knownShopper } from "./import/shopperIds.ts";

/** A person, by one of their cases, by the row of one of their sales, or by their id or email. */
export type PersonRef = { shopperOf: CaseRef } | { buyerOfSale: number } | { shopperNamed: string };

/** Ids that Asktree made up, which would mean nothing on screen. */
const MADE_UP_ID = /^(email|person|order|review|case|visit):/;

export function readPerson(project: Project, ref: PersonRef): Person {
  if ("shopperNamed" in ref) {
    const shopper = knownShopper(project, ref.shopperNamed);
    if (shopper === null) throw new InputError("No shopper has that id or email.");
    return { shopper };
  }
  if ("buyerOfSale" in ref) {
    const { shopper = null, order = null } = readSale(project, ref.buyerOfSale) ?? {};
    if (order !== null) return buyerOf(project, order);
    if (shopper === null) throw new InputError("This order has no shopper.");
    return { shopper };
  }
  const { kind, id } = ref.shopperOf;
  if (kind === "order") return buyerOf(project, Number(id));
  if (kind === "visit") return { visitor: visitorOf(id) };
  const shopper = ownerOf(project, kind, Number(id));
  if (shopper === null) throw new InputError("This case has no shopper.");
  return { shopper };
}

/** The id by which training knows the shopper with this id or email, or the buyer of this order or case. */
export function shopperIdFor(project: Project, name: string): string {
  const shopper = knownShopper(project, name);
  if (shopper !== null) return idOf(project, "shoppers", shopper);
  const order = findCases(project, { shopper: null, order: name }, 1).at(0);
  if (!order) throw new InputError(`No shopper has the id or email "${name}", and no order has that number.`);
  const buyer = buyerOf(project, Number(order.id));
  return "shopper" in buyer
    ? idOf(project, "shoppers", buyer.shopper)
    : `order:${idOf(project, "orders", Number(order.id))}`;
}

/** What to call the shopper with this id on screen. */
export function shopperName(id: string): string {
  if (!MADE_UP_ID.test(id)) return `Shopper ${id}`;
  const [, kind, number] = /^(?:order:)?(order|case):(.*)/s.exec(id) ?? [];
  if (!kind) return "A shopper without an id";
  return `${kind === "order" ? "The buyer of order" : "The shopper of case"} ${number}`;
}

export function visitorOf(visit: string): string {
  return visit.slice(visit.indexOf(".") + 1).slice(0, VISITOR_LENGTH);
}

/** Who would be erased, with what: for the merchandiser to recognise before confirming. */
export function describePerson({ path, ...ref }: { path: string } & PersonRef) {
  return readProject(path, (project) => ({ ...described(project, ref), backups: backupsOf(path) }));
}

/** Everyone whom the words may mean: one number can be an order's, and also another person's id. */
export function peopleNamed(project: Project, name: string) {
  const refs: PersonRef[] = [
    ...salesNumbered(project, name).map((buyerOfSale) => ({ buyerOfSale })),
    ...(knownShopper(project, name) === null ? [] : [{ shopperNamed: name }]),
  ];
  const byPerson = Map.groupBy(refs, (ref) => JSON.stringify(readPerson(project, ref)));
  return Array.from(byPerson.values(), ([ref]) => ({ ref, name: described(project, ref).name }));
}

function described(project: Project, ref: PersonRef) {
  const { id, ...records } = recordsOf(project, readPerson(project, ref));
  return { name: nameOf(project, ref, id === null || MADE_UP_ID.test(id) ? undefined : id), ...records };
}

function nameOf(project: Project, ref: PersonRef, id: string | undefined): string {
  if ("shopperNamed" in ref && id === ref.shopperNamed) return `The shopper with the id ${id}`;
  const known = id === undefined ? "" : ` (shopper ${id})`;
  if ("shopperNamed" in ref) return `The shopper known as ${ref.shopperNamed}${known}`;
  const { number, date } =
    "shopperOf" in ref ? readCaseDetails(project, ref.shopperOf) : (readSale(project, ref.buyerOfSale) ?? {});
  const who = {
    order: `The buyer of order ${number}`,
    review: "The author of the review",
    visit: "Whoever made this finder visit",
    kept: "The shopper of the case",
  }["shopperOf" in ref ? ref.shopperOf.kind : "order"];
  return `${who}${date ? ` of ${date}` : ""}${known}`;
}
