import { addOnsAmong, SHOW_TAG } from "../../../../core/shop/addOns.ts";
import { revealedCurrency } from "./revealedCurrency.ts";
import { isUnknown, readYesNo } from "../../../../core/shop/cells.ts";
import type { Column } from "../../../../core/shop/column.ts";
import { isSellable, optionsText } from "../../../../core/shop/product.ts";
import { decodeHTMLStrict } from "entities";
import { isoDate } from "../../../../core/lib/days.ts";
import { firstOfEach } from "../../../../core/lib/firstOfEach.ts";
import { isImageAddress, isPageAddress } from "../../../../walk/addresses.ts";
import type { Unit } from "../../../../walk/amount.ts";
import { statusReader, stockReader } from "./availability.ts";
import { cartProductsIn } from "./cartProducts.ts";
import { withMisnamedAsAttributes } from "./misnamed.ts";
import { currencyOf, pricesIn } from "./prices.ts";
import { type Family, familiesOf } from "./families.ts";
import type { Field } from "../mapping/fields.ts";
import { WOOCOMMERCE_LINK } from "../mapping/formats.ts";
import { withGroupPrices } from "./groups.ts";
import { withLabels } from "./handles.ts";
import { checkRepeats, checkSizes } from "./mistakes.ts";
import { withoutTranslations } from "./translations.ts";
import { optionReader } from "./options.ts";
import { productAttributes } from "./productAttributes.ts";
import { rowsNote } from "../report.ts";
import { cellsFor, checkUnrounded, columnFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { distinctRows, firstFilled } from "../table.ts";
import type { ListedProduct } from "../../../../core/ingest/listedProduct.ts";

export type ListedCatalog = {
  products: ListedProduct[];
  attributes: Column[];
  currency?: Unit;
  /** A currency that the file only shows, for a shop that has none. */
  revealed?: { unit: Unit; source: string };
  /** Of a WooCommerce catalog: the ids of the products that its cart takes. */
  cartProducts?: string[];
  notes: string[];
};

/** With one of these, rows that share an id are variants; without, they are a mistake. */
const TELL_VARIANTS: Field[] = ["sku", "option", "option_value"];

export function catalogIn(whole: Sheet): ListedCatalog {
  checkUnrounded(whole, "product_id");
  const distinct = withoutRepeats(whole.layout.exported ? whole : withMisnamedAsAttributes(whole));
  const { listed = [], headings = [] } = Object.groupBy(familiesOf(distinct), (family) =>
    isHeading(distinct, family) ? "headings" : "listed",
  );
  const { families, notes: translated } = withoutTranslations(distinct, listed);
  const sheet = withLabels(distinct, families);
  const paired = families.map(optionReader(sheet));
  const [id, sku] = [cellsFor(sheet, "product_id"), cellsFor(sheet, "sku")];
  const [status, inStock] = [statusReader(sheet), stockReader(sheet)];
  const priced = pricesIn(sheet, isoDate(new Date()));
  const prices = withGroupPrices(sheet, priced.prices);
  const urls = addressReader(sheet, ["url"], isPageAddress, "link");
  const images = addressReader(sheet, ["image", "variant_image"], isImageAddress, "picture");
  // Shopify's rows hold the product's gallery in one column, and the variants' pictures in another.
  const variantImages = cellsFor(sheet, sheet.fields.includes("parent") ? "image" : "variant_image");
  const names = families.map((family) => decodeHTMLStrict(nameOf(sheet, family)).replaceAll(/\s+/g, " "));

  const products = families.map((family, at): ListedProduct => {
    const { link } = sheet.layout;
    const image = images.read(family);
    const variants = family.variants.map((row, place) => {
      const options = paired[at].options[place];
      const picture = firstAddress(variantImages(row));
      const ownId = id(row) === family.id ? "" : id(row);
      return {
        id: ownId || optionsText({ options }) || sku(row) || family.id,
        sku: sku(row) || null,
        options,
        price: prices[row],
        ...(priced.wasPrices[row] && { wasPrice: priced.wasPrices[row] }),
        ...(!isUnknown(picture) && picture !== image && isImageAddress(picture) && { image: picture }),
        // A variant can be switched off by itself.
        inStock:
          !family.own.includes(row) && sheet.fields.includes("parent") && status(row) !== "active"
            ? false
            : inStock(row),
      };
    });
    checkSizes(sheet, family, variants);
    if (!sheet.layout.exported) checkRepeats(sheet, family, variants);
    return {
      id: family.id,
      name: names[at] || family.id,
      status: family.own.map(status).find((each) => each !== "active") ?? "active",
      url: urls.read(family) ?? (link && id(family.own[0]) ? link + encodeURIComponent(family.id) : null),
      image,
      variants: firstOfEach(variants, (variant) => variant.id),
    };
  });

  const attributes = productAttributes(
    sheet,
    families,
    paired.map((pair) => pair.attributes),
  );
  const addOns = addOnsAmong(
    products,
    attributes.map((column) => ({ ...column, type: "list" })),
    families.map(({ own }) => readYesNo(firstFilled(columnFor(sheet, "gift_card"), own)) === true),
  ).filter((at) => isSellable(products[at]));
  const nameless = families.filter((_, at) => !names[at]).map(({ own }) => own[0]);
  const unshown = families.filter((_, at) => !isSellable(products[at])).map(({ own }) => own[0]);
  const misnamed = sheet.columns.filter((_, place) => sheet.fields[place] !== whole.fields[place]);
  const repeated = families.flatMap(({ variants }, at) => variants.slice(products[at].variants.length));
  const currency = currencyOf(sheet);
  return {
    products: products.map((product, at) => (addOns.includes(at) ? { ...product, status: "hidden" } : product)),
    attributes,
    currency,
    cartProducts: sheet.layout.link === WOOCOMMERCE_LINK ? cartProductsIn(sheet, families) : undefined,
    revealed: currency ? undefined : revealedCurrency(sheet, attributes),
    notes: [
      ...misnamed.map(({ name }) => `The column ${name} holds words of your own, so it is kept as an attribute.`),
      ...rowsNote(sheet, unshown, "kept for learning but not shown, for a draft, hidden or sold-out product"),
      ...rowsNote(
        sheet,
        headings.flatMap(({ own }) => own),
        "skipped as a heading",
      ),
      ...rowsNote(
        sheet,
        addOns.map((at) => families[at].own[0]),
        `not shown, for a gift card, free sample or fee without the tag ${SHOW_TAG}`,
      ),
      ...rowsNote(sheet, nameless, "with no name will show the product's id"),
      ...rowsNote(sheet, repeated, "skipped for repeating a variant of the same product"),
      ...translated,
      ...priced.notes,
      ...urls.notes,
      ...images.notes,
    ],
  };
}

/** In a hand-made sheet, a word such as "TENTS" may stand alone above a group of products. */
function isHeading(sheet: Sheet, { id, own: [row] }: Family): boolean {
  if (sheet.layout.format || sheet.columns.length < 3 || /\d/.test(id) || cellsFor(sheet, "name")(row)) return false;
  return sheet.columns.filter(({ codes }) => codes[row] > 0).length === 1;
}

function withoutRepeats(sheet: Sheet): Sheet {
  const ids = columnFor(sheet, "product_id") ?? columnFor(sheet, "name");
  const mayRepeat = sheet.layout.link || sheet.fields.some((field) => TELL_VARIANTS.includes(field));
  return ids && !mayRepeat ? distinctRows(sheet, ids) : sheet;
}

/** Variants that have titles of their own ("Jeans - Size 8", "Jeans - Size 10") give the product what they share. */
function nameOf(sheet: Sheet, { own }: Family): string {
  const name = cellsFor(sheet, "name");
  const [first = "", ...others] = new Set(own.map(name).filter(Boolean));
  if (others.length === 0 || !sheet.fields.includes("parent")) return first;
  const words = first.split(" ");
  const differing = words.findIndex((word, at) => others.some((other) => other.split(" ")[at] !== word));
  const shared = words.slice(0, differing < 0 ? undefined : differing).join(" ");
  return shared.replace(/( [-–|] [^-–|]*| [-–|]|,)$/, "") || first;
}

function firstAddress(cell: string): string {
  return cell.split(/[,|]+\s*(?=https?:)/)[0];
}

function addressReader(sheet: Sheet, fields: Field[], isAllowed: (address: string) => boolean, what: string) {
  const columns = fields.flatMap((field) => columnsFor(sheet, field));
  const refused: number[] = [];
  const read = ({ own, variants }: Family) => {
    const cell = columns.map((column) => firstFilled(column, [...own, ...variants])).find((each) => !isUnknown(each));
    const address = cell && firstAddress(cell);
    if (address === undefined || isAllowed(address)) return address ?? null;
    refused.push(own[0]);
    return null;
  };
  return {
    read,
    get notes() {
      return rowsNote(sheet, refused, `lost a ${what} that is not a web address`);
    },
  };
}
