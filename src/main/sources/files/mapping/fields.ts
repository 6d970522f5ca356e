import type { Role } from "../sourceFile.ts";

const PRODUCT_NAMED = {
  product_id: "Product id",
  handle: "Product handle or link",
  sku: "SKU",
  name: "Product name",
  variant: "Variant, such as “M / Red”",
  vendor: "Brand",
};
const SHOPPER_NAMED = { shopper_id: "Shopper id", email: "Email (kept only as a code)" };
const ABOUT_SHOPPER = { attribute: "Something about the shopper", ignore: "Leave out" };

/** What a column can mean in each kind of file, with its label on screen. */
const FIELDS = {
  products: {
    product_id: "Product id",
    name: "Product name",
    sku: "SKU",
    price: "Price",
    sale_price: "Sale price",
    was_price: "Price before a reduction",
    sale_dates: "Sale start or end",
    currency: "Currency code",
    type: "Product type",
    category: "Category, such as “A > B”",
    vendor: "Brand",
    tags: "Tags",
    description: "Description",
    image: "Picture",
    variant_image: "Picture of the variant",
    url: "Link",
    status: "Status, or published",
    stock: "Stock",
    tracked: "Stock is tracked",
    backorder: "Sold when out of stock",
    purchasable: "Can be put in the cart",
    gift_card: "Is a gift card",
    parent: "Parent product or group",
    children: "List of its variants' SKUs",
    members: "List of the products in its group",
    language: "Language of a translated copy",
    option: "Variant option, such as size",
    option_name: "Name of an option or attribute",
    option_value: "Value of an option or attribute",
    option_link: "Metafield that an option is linked to",
    option_visible: "Whether an attribute is visible",
    details: "List of names and values",
    attribute: "Something about the product",
    ignore: "Leave out",
  },
  shoppers: { ...SHOPPER_NAMED, ...ABOUT_SHOPPER },
  reviews: {
    ...PRODUCT_NAMED,
    ...SHOPPER_NAMED,
    author: "Reviewer's name (only to take it out of the text)",
    rating: "Rating",
    title: "Review title",
    text: "Review text",
    date: "Date",
    status: "Status, such as spam",
    cancelled: "Deleted, if filled",
    ...ABOUT_SHOPPER,
  },
  orders: {
    order_id: "Order number",
    ...PRODUCT_NAMED,
    price: "Price of one",
    quantity: "Quantity",
    items: "The order's items, where it has one row",
    ...SHOPPER_NAMED,
    date: "Date",
    status: "Status, such as refunded",
    cancelled: "Cancelled, if filled",
    total: "Order total",
    refunded: "Amount refunded",
    currency: "Currency code",
    visit: "Notes that hold the finder's answers",
    ...ABOUT_SHOPPER,
  },
  cases: {
    case_id: "Case id",
    product_id: "Id of the product chosen",
    name: "Name of the product chosen",
    price: "Price",
    feature: "Something about the product",
    wish: "Something the shopper wanted",
    rating: "Rating",
    text: "Review text",
    date: "Date",
    ...ABOUT_SHOPPER,
  },
} satisfies Record<Role, object>;

export type Field = { [Each in Role]: keyof (typeof FIELDS)[Each] }[Role];

/** Fields that several columns may fill at once. */
export const REPEATABLE = new Set<Field>([
  "sale_dates",
  "author",
  "description",
  "image",
  "status",
  "cancelled",
  "items",
  "option",
  "option_name",
  "option_value",
  "option_link",
  "option_visible",
  "details",
  "attribute",
  "feature",
  "wish",
  "ignore",
]);

/** Fields whose columns are stored under their own names. */
export const KEPT_BY_NAME = new Set<Field>(["attribute", "feature", "wish"]);

export const NAMES_A_PRODUCT: Field[] = ["product_id", "handle", "sku", "name"];

/** A file needs one field from each list. */
export const NEEDED: Record<Role, Field[][]> = {
  products: [["name"]],
  shoppers: [["shopper_id", "email"]],
  reviews: [NAMES_A_PRODUCT, ["rating", "text", "shopper_id", "email"]],
  orders: [["order_id"], [...NAMES_A_PRODUCT, "items"]],
  cases: [["name", "product_id"]],
};

export function isFieldOf(role: Role, word: string): word is Field {
  return Object.hasOwn(FIELDS[role], word);
}

export function fieldsOf(role: Role): { field: Field; label: string; repeatable: boolean; keptByName: boolean }[] {
  return Object.entries(FIELDS[role]).flatMap(([field, label]) =>
    isFieldOf(role, field)
      ? { field, label, repeatable: REPEATABLE.has(field), keptByName: KEPT_BY_NAME.has(field) }
      : [],
  );
}
