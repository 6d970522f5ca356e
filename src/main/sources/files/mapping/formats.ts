import { keyOf } from "../../../../core/lib/text.ts";
import type { Field } from "./fields.ts";
import type { Role } from "../sourceFile.ts";

/** Headers as `keyOf` spells them, best first, with `|` between. Each is a regular expression for a whole header. */
export type Headers = string;

export type Format = {
  name: string;
  role: Role;
  /** A file is in this format if it has a header from each of these. */
  marks: Headers[];
  fields: Partial<Record<Field, Headers>>;
  /** Whether the columns not named here are attributes, or left out. */
  keepsRest?: true;
  /** The attributes that the platform itself shows to shoppers. Any other needs approval to be public. */
  shown?: Headers;
  /** What stands before a product's id in its address. */
  link?: string;
  /** It has only what the shop shows its visitors, so it is no word on the rest. */
  storefront?: true;
  /** How to read 03/04/2026 when no other date in the column settles it. */
  dayFirst?: true;
  /** The lowest and highest rating that can be given. */
  scale?: [number, number];
};

export const WOOCOMMERCE_LINK = "/?p=";

export const WAS_PRICE = "was price|compare at price|old price|streichpreis|alter preis|prix barré|precio anterior";
export const WITHDRAWN_REVIEW = "(is )?spam|(is )?deleted|deleted at";
export const REVIEW_STATUS = "status|review status|state|(is ?)?approved|(is ?)?published";
const VISIT = "(meta:? ?)?asktree|note attributes";
/** What any orders file may say of its money, of being undone, and of the visit that led to it. */
export const ABOUT_ORDER = {
  visit: VISIT,
  cancelled: "(is )?cancell?ed( at)?|(is )?refunded|(is )?returned",
  refunded: "refunded amount|(order )?refund amount|total refunded",
  total: "order total( amount)?|grand total",
  currency: "(order )?currency( code)?",
};

const FEED_ATTRIBUTES = "condition|gender|age group|material|pattern|size type|product weight|energy efficiency class";

const PLAIN_REVIEWS: Omit<Format, "marks"> = {
  name: "Reviews",
  role: "reviews",
  fields: {
    shopper_id: "shopper id",
    product_id: "product id",
    rating: "rating|stars|score",
    email: "e ?mail|customer e ?mail|reviewer e ?mail",
    title: "review title|title",
    text: "text|review text|review|body|comment",
    date: "date|review date|created at",
    status: REVIEW_STATUS,
    cancelled: WITHDRAWN_REVIEW,
  },
};

/** The first that fits is taken. */
export const FORMATS: Format[] = [
  {
    name: "Shopify orders",
    role: "orders",
    marks: ["name", "lineitem .*"],
    fields: {
      order_id: "name",
      email: "email",
      date: "created at|processed at",
      status: "financial status",
      cancelled: "cancelled at",
      total: "total",
      refunded: "refunded amount",
      currency: "currency",
      visit: VISIT,
      name: "lineitem name",
      sku: "lineitem sku",
      price: "lineitem price",
      quantity: "lineitem quantity",
      vendor: "vendor",
    },
  },
  {
    name: "Shopify storefront",
    role: "products",
    marks: ["handle", "title", "body html", "available"],
    link: "/products/",
    storefront: true,
    shown: ".*",
    fields: {
      product_id: "handle",
      name: "title",
      description: "body html",
      vendor: "vendor",
      type: "product type",
      tags: "tags",
      option_name: "option\\d name",
      option_value: "option\\d value",
      sku: "sku",
      price: "price",
      was_price: "compare at price",
      currency: "currency",
      stock: "available",
      image: "image",
      variant_image: "variant image",
      gift_card: "gift card",
      attribute: "collections|sales rank",
    },
  },
  {
    name: "WooCommerce orders",
    role: "orders",
    // WebToffee's export, with a row for each item or for each order.
    marks: ["order id", "order key", "item name|line item 1|product item 1 name"],
    fields: {
      order_id: "order number|order id",
      shopper_id: "customer id",
      email: "billing email|customer email",
      date: "order date",
      status: "status",
      product_id: "item product id",
      name: "item name",
      sku: "item sku",
      quantity: "item quantity",
      items: "line item \\d+|product item \\d+ \\w+",
      ...ABOUT_ORDER,
      visit: `${VISIT}|order notes`,
    },
  },
  {
    name: "WooCommerce orders",
    role: "orders",
    // Advanced Order Export.
    marks: ["order number", "item name", "item cost"],
    fields: {
      order_id: "order number",
      email: "email \\(billing\\)",
      date: "order date",
      status: "order status",
      product_id: "product id",
      name: "item name",
      sku: "sku",
      quantity: "quantity|quantity \\(- refund\\)",
      price: "item cost",
      ...ABOUT_ORDER,
    },
  },
  {
    name: "WooCommerce Analytics orders",
    role: "orders",
    marks: ["order #", "product\\(s\\)", "items sold"],
    fields: { order_id: "order #", date: "date", status: "status", items: "product\\(s\\)", visit: VISIT },
  },
  {
    name: "WooCommerce reviews",
    role: "reviews",
    scale: [1, 5],
    marks: ["comment post id", "comment content"],
    fields: {
      product_id: "comment post id",
      sku: "product sku",
      name: "product title",
      email: "comment author email",
      author: "comment author",
      rating: "rating",
      text: "comment content",
      date: "comment date",
      status: "comment approved",
    },
  },
  {
    name: "Shopify products",
    role: "products",
    marks: ["handle|url handle", "title", "variant price|option1 value|body \\(html\\)|url handle"],
    link: "/products/",
    shown:
      ".*\\(product\\.metafields\\.shopify\\..*\\)|.*\\(product\\.metafields\\.reviews\\.rating( count)?\\)|google shopping / gender|google shopping / age group",
    fields: {
      product_id: "handle|url handle",
      name: "title",
      description: "body \\(html\\)|description",
      vendor: "vendor",
      type: "type|custom product type",
      category: "product category|standardized product type|google shopping / google product category",
      tags: "tags",
      status: "status|published|published on online store",
      option_name: "option\\d name",
      option_value: "option\\d value",
      option_link: "option\\d linked to",
      sku: "variant sku|sku",
      price: "variant price|price",
      was_price: "variant compare at price|compare at price",
      tracked: "variant inventory tracker|inventory tracker",
      stock: "variant inventory qty|inventory quantity",
      backorder: "variant inventory policy|continue selling when out of stock",
      image: "image src|product image url",
      variant_image: "variant image|variant image url",
      attribute: ".*\\(product\\.metafields\\..*\\)|google shopping / gender|google shopping / age group",
      gift_card: "gift card",
    },
  },
  {
    name: "WooCommerce storefront",
    role: "products",
    marks: ["id", "permalink", "is in stock", "sales rank"],
    link: WOOCOMMERCE_LINK,
    storefront: true,
    shown: ".*",
    fields: {
      product_id: "id",
      sku: "sku",
      name: "name",
      parent: "parent",
      description: "short description|description",
      stock: "is in stock",
      purchasable: "is purchasable",
      price: "price",
      was_price: "regular price",
      currency: "currency",
      category: "categories",
      vendor: "brands",
      tags: "tags",
      image: "image",
      url: "permalink",
      option_name: "attribute \\d+ name",
      option_value: "attribute \\d+ value",
      option_visible: "attribute \\d+ visible",
      attribute: "sales rank|review count|average rating",
    },
  },
  {
    name: "WooCommerce products, from an export plugin",
    role: "products",
    marks: ["id", "permalink", "regular price", "post type|product categories"],
    shown: "weight|length|width|height|wc review count|wc average rating",
    link: WOOCOMMERCE_LINK,
    fields: {
      product_id: "id",
      sku: "sku",
      name: "product name|title",
      parent: "parent id|parent product id",
      members: "grouped products",
      status: "status|visibility|product visibility",
      description: "product short description|short description|excerpt|product description|content",
      stock: "stock status",
      price: "regular price",
      sale_price: "sale price",
      sale_dates: "sale price dates \\w+",
      category: "product categories",
      vendor: "brands",
      tags: "product tags",
      image: "image url",
      url: "permalink",
      attribute: "weight|length|width|height|total sales|wc review count|wc average rating",
    },
  },
  {
    name: "WooCommerce products",
    role: "products",
    marks: ["type", "name", "regular price|visibility in catalog"],
    link: WOOCOMMERCE_LINK,
    shown: "weight \\(.*|length \\(.*|width \\(.*|height \\(.*",
    fields: {
      product_id: "id",
      sku: "sku",
      name: "name",
      parent: "parent",
      members: "grouped products",
      language: "language|meta: wpml import language code",
      status: "published|visibility in catalog",
      description: "short description|description",
      stock: "in stock\\?|stock",
      price: "regular price",
      sale_price: "sale price",
      sale_dates: "date sale price \\w+",
      category: "categories",
      vendor: "brands",
      tags: "tags",
      image: "images",
      url: "external url",
      option_name: "attribute \\d+ name",
      option_value: "attribute \\d+ value\\(s\\)",
      option_visible: "attribute \\d+ visible",
      attribute: "weight \\(.*|length \\(.*|width \\(.*|height \\(.*|meta: .*",
    },
  },
  {
    name: "Google Merchant feed",
    role: "products",
    marks: ["id", "title", "image link|item group id|google product category"],
    shown: `${FEED_ATTRIBUTES}|product detail.*`,
    fields: {
      product_id: "id",
      parent: "item group id",
      name: "title",
      description: "description|summary|product highlight",
      url: "link",
      image: "image link",
      price: "price",
      sale_price: "sale price",
      sale_dates: "sale price effective date",
      stock: "availability",
      vendor: "brand",
      type: "product type",
      category: "google product category",
      option: "size|colou?r",
      details: "product detail.*",
      attribute: FEED_ATTRIBUTES,
    },
  },
  {
    name: "Judge.me reviews",
    role: "reviews",
    scale: [1, 5],
    marks: ["body", "rating", "review date", "product handle|product id"],
    dayFirst: true,
    fields: {
      product_id: "product id",
      handle: "product handle",
      email: "reviewer email",
      rating: "rating",
      title: "title",
      text: "body",
      date: "review date",
      status: "curated|published",
    },
  },
  {
    name: "Yotpo reviews",
    role: "reviews",
    scale: [1, 5],
    marks: ["review content", "review score"],
    fields: {
      product_id: "product id",
      handle: "product handle|product url",
      sku: "product sku",
      name: "product title|product name",
      email: "email|reviewer email",
      rating: "review score",
      title: "review title",
      text: "review content",
      date: "date|review creation date",
      status: "review status",
      cancelled: "deleted",
    },
  },
  {
    name: "Okendo reviews",
    role: "reviews",
    scale: [1, 5],
    marks: ["body", "rating", "date ?created"],
    fields: {
      product_id: "product ?id",
      handle: "handle|product ?handle",
      sku: "sku",
      name: "product ?name",
      email: "email",
      rating: "rating",
      title: "title",
      text: "body",
      date: "date ?created",
      status: REVIEW_STATUS,
    },
  },
  {
    name: "Shopify Product Reviews",
    role: "reviews",
    scale: [1, 5],
    marks: ["product handle", "state", "rating", "body", "replied at"],
    fields: { ...PLAIN_REVIEWS.fields, handle: "product handle" },
  },
  {
    name: "Loox reviews",
    role: "reviews",
    scale: [1, 5],
    marks: ["product handle|product id", "rating", "author", "body", "created at"],
    fields: {
      product_id: "product id",
      handle: "product handle",
      email: "email",
      rating: "rating",
      text: "body",
      date: "created at",
      status: REVIEW_STATUS,
    },
  },
  {
    name: "WooCommerce storefront reviews",
    role: "reviews",
    scale: [1, 5],
    marks: ["product id", "rating", "published review"],
    fields: { product_id: "product id", rating: "rating", text: "published review", date: "date" },
  },
  { ...PLAIN_REVIEWS, marks: ["shopper id", "product id", "rating"] },
  {
    name: "Orders",
    role: "orders",
    marks: ["order id", "product id"],
    fields: {
      order_id: "order id",
      product_id: "product id",
      shopper_id: "shopper id|customer id",
      email: "e ?mail|customer e ?mail|billing e ?mail",
      quantity: "quantity|qty",
      date: "date|order date|created at",
      status: "status|order status|financial status",
      sku: "sku",
      name: "product name|product title",
      price: "price|unit price",
      ...ABOUT_ORDER,
    },
  },
  { ...PLAIN_REVIEWS, marks: ["shopper id", "product id"] },
  {
    name: "Products",
    role: "products",
    marks: ["product id", "name|title|product name"],
    keepsRest: true,
    fields: {
      product_id: "product id",
      name: "name|title|product name",
      sku: "sku",
      price: "price",
      was_price: WAS_PRICE,
      url: "url|link",
      image: "image|image url|picture",
      status: "status|published",
      stock: "stock|in stock|inventory|availability|available",
      description: "description",
    },
  },
  {
    name: "Shoppers",
    role: "shoppers",
    marks: ["shopper id"],
    keepsRest: true,
    fields: { shopper_id: "shopper id", email: "e ?mail" },
  },
];

/** Where the headers that fit stand, best first. */
export function placesOf(wanted: Headers, header: string[]): number[] {
  const keys = header.map((name) => keyOf(name.normalize("NFKC")));
  return wanted.split("|").flatMap((source) => {
    const pattern = new RegExp(`^${source}$`, "u");
    return keys.flatMap((key, place) => (pattern.test(key) ? place : []));
  });
}

export function fileFormatOf(header: string[], role: Role | undefined): Format | undefined {
  return FORMATS.find(
    (format) =>
      (role ?? format.role) === format.role && format.marks.every((mark) => placesOf(mark, header).length > 0),
  );
}
