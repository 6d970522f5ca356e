import { cellOf } from "../../../core/shop/column.ts";
import { isSellable, optionsText, priceOf } from "../../../core/shop/product.ts";
import { range } from "../../../core/lib/numbers.ts";
import { formatPrice, NO_UNIT } from "../../../walk/amount.ts";
import { catalogIn } from "../../sources/files/catalog/catalog.ts";
import { nameOf } from "../../../core/ingest/mentions.ts";
import { isSale } from "../../../core/ingest/status.ts";
import { withItemRows } from "../../sources/files/history/items.ts";
import { ordersIn } from "../../sources/files/history/orders.ts";
import { reviewReader } from "../../sources/files/history/reviews.ts";
import { mentionReader } from "./mentions.ts";
import type { Field } from "../../sources/files/mapping/fields.ts";
import { cellsFor, columnsFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import type { Role } from "../../sources/files/sourceFile.ts";

/** The first records of a file as Asktree understands them: a header, then rows. */
export type ImportPreview = string[][];

const ROWS = 5;
const yesOrNo = (fact: boolean) => (fact ? "Yes" : "No");

const PREVIEWS: Record<Role, (sheet: Sheet) => ImportPreview> = {
  products(sheet) {
    const { products, attributes, currency = NO_UNIT } = catalogIn(sheet);
    const filled = attributes.filter(({ values }) => values.length > 1);
    return [
      ["Product", "Price", "Variants", "Shown", ...filled.map(({ name }) => name)],
      ...products.slice(0, ROWS).map((product, row) => {
        const price = priceOf(product);
        const variants = product.variants.map(optionsText).filter(Boolean);
        const cells = filled.map((column) => cellOf(column, row).replaceAll("|", ", "));
        return [
          product.name,
          price === undefined ? "" : formatPrice(price, currency),
          variants.join(", "),
          yesOrNo(isSellable(product)),
          ...cells,
        ];
      }),
    ];
  },

  shoppers: (sheet) =>
    withShopper(
      sheet,
      [],
      firstRows(sheet).map((row) => [row, []]),
    ),

  reviews(sheet) {
    const [mention, { rating, dates, text, state }] = [mentionReader(sheet), reviewReader(sheet)];
    return withShopper(
      sheet,
      ["Product", "Rating", "Date", "Counts", "Text"],
      firstRows(sheet).map((row) => [
        row,
        [nameOf(mention(row)), `${rating(row) ?? ""}`, dates.dateOn(row) ?? "", yesOrNo(!state(row)), text(row) ?? ""],
      ]),
    );
  },

  orders(given) {
    const sheet = withItemRows(given);
    const mention = mentionReader(sheet);
    const lines = ordersIn(sheet, new Map()).flatMap(([number, parts]) =>
      parts.flatMap(({ date, lines: some }) =>
        some.map(({ row, quantity, state }): Shown => [
          row,
          [number, nameOf(mention(row)), `${quantity}`, date ?? "", yesOrNo(isSale(state) && quantity > 0)],
        ]),
      ),
    );
    return withShopper(sheet, ["Order", "Product", "Quantity", "Date", "Counts"], lines.take(ROWS).toArray());
  },

  cases(sheet) {
    const [id, mention] = [cellsFor(sheet, "case_id"), mentionReader(sheet)];
    const described = (row: number, ...fields: Field[]) =>
      fields
        .flatMap((field) => columnsFor(sheet, field))
        .flatMap((column) => (column.codes[row] > 0 ? `${column.name}: ${cellOf(column, row)}` : []))
        .join(", ");
    return [
      ["Case", "Product chosen", "Wishes", "About the product", "About the shopper"],
      ...firstRows(sheet).map((row) => [
        id(row),
        nameOf(mention(row)),
        described(row, "wish"),
        described(row, "price", "feature"),
        described(row, "attribute"),
      ]),
    ];
  },
};

export function importPreviewOf(sheet: Sheet): ImportPreview {
  return PREVIEWS[sheet.layout.role](sheet);
}

type Shown = [row: number, cells: string[]];

function firstRows({ rowNumbers }: Sheet): number[] {
  return range(Math.min(ROWS, rowNumbers.length));
}

function withShopper(sheet: Sheet, header: string[], shown: Shown[]): ImportPreview {
  const [id, email, answers] = [
    cellsFor(sheet, "shopper_id"),
    cellsFor(sheet, "email"),
    columnsFor(sheet, "attribute"),
  ];
  const shopper = (row: number) => ((id(row) || email(row)).includes("@") ? "A code for the email" : id(row));
  return [
    [...header, "Shopper", ...answers.map(({ name }) => name)],
    ...shown.map(([row, cells]) => [...cells, shopper(row), ...answers.map((column) => cellOf(column, row))]),
  ];
}
