import { keyOf } from "../../../../core/lib/text.ts";
import { ABOUT_ORDER, type Format, FORMATS, placesOf, REVIEW_STATUS, WAS_PRICE, WITHDRAWN_REVIEW } from "./formats.ts";
import type { Role } from "../sourceFile.ts";

const SKU =
  "sku|.* sku|ugs|artikelnummer|artikel ?nr\\.?|art\\.?[ -]?nr\\.?|référence|referencia|артикул|item number|item code|product code";
const PRODUCT_NAME =
  "product name|product title|item name|produktname|nom du produit|product|item|produkt|produit|producto|artikel|товар";
const PRODUCT_ID = "product ?id|item id|produkt id|id produit";
const VENDOR = "vendor|brands?|manufacturer|marken?|hersteller|marques?|marcas?|merk|бренд";
const PRICE = "price|unit price|item price|preis|prix|precio|prezzo|preço|prijs|цена|price \\(.*\\)|preis \\(.*\\)";
const STATUS = "status|statut|estado|stato|статус";
const DATE = "date|datum|fecha|data|дата|created at|created|.* date|date .*|.*datum|timestamp";

const CASE_ID = "case ?id|case number|case no\\.?";

const SHOPPER = {
  shopper_id: "shopper id|customer id|user id|reviewer id|client id|customer number|kundennummer",
  email: "e ?mail|.* e ?mail|.*e ?mail ?add?resse?|e ?mail \\(.*|courriel|correo.*",
};
const PRODUCT = { product_id: PRODUCT_ID, handle: "handle|product handle|product url|slug", sku: SKU };

/** What headers tend to mean in files that no format fits. */
export const GUESSES: Record<Role, Omit<Format, "name" | "role" | "marks">> = {
  products: {
    keepsRest: true,
    fields: {
      product_id: `${PRODUCT_ID}|id|handle`,
      sku: `${SKU}|code|ref|reference|item no\\.?|part number|artikelnummer .*`,
      option: "variante?|variant title|variation",
      option_name: "\\D*attribut\\D* \\d+ name|nom de l.attribut \\d+|nombre del atributo \\d+|имя атрибута \\d+",
      option_value:
        "\\D*attribut\\D* \\d+ [vw].*\\)|valeur.* de l.attribut \\d+|valor.* del atributo \\d+|значени.* атрибут.* \\d+",
      name: `name|title|${PRODUCT_NAME}|nom|nombre|nome|naam|titel|bezeichnung|имя|название`,
      parent: "parent|parent id|parent sku|group id|übergeordnetes produkt|superior|родительский",
      children: "configurable variations",
      price: `regular price|regulärer preis|tarif régulier|precio normal|базовая цена|${PRICE}|retail price|selling price|rrp|verkaufspreis|vk preis|vk`,
      sale_price: "sale price|special price|angebotspreis|tarif promo|precio rebajado|акционная цена",
      was_price: WAS_PRICE,
      sale_dates: "special price .* date",
      currency: "currency|currency code|währung|devise|moneda",
      type: "type|product type|produktart|produkttyp|typ|tipo|тип",
      category: "category|categories|kategorien?|catégories?|categorías?|categori[ae]|категори[ия]",
      vendor: VENDOR,
      tags: "tags|schlagwörter|étiquettes|etiquetas|метки",
      description:
        "short description|kurzbeschreibung|description courte|короткое описание|description|beschreibung|descripción|descrizione|описание",
      image: "images?|image url|base image|picture|photo|bild|bild ?url|bilder|imágen(es)?|imagen|изображени[яе]",
      url: "url|link|product url|produkt ?url|deeplink|lien|enlace|ссылка",
      status: `${STATUS}|active\\??|aktiv|published|product online|visibility|veröffentlicht|sichtbarkeit.*|publié|visibilité.*|publicado|visibilidad.*|опубликован|видимость.*`,
      stock:
        "is in stock|in stock ?\\??|vorrätig\\?|en stock ?\\??|¿en inventario\\?|в наличии\\?|stock|inventory|availability|on hand|qty|quantity|bestand|lager.*|(is )?available|verfügbar|disponible|disponível",
      details: "additional attributes",
      // A platform's own bookkeeping, which says nothing about the product.
      ignore:
        "qty|quantity|stock|use config .*|meta .*|seo .*|.* label|.* labels|.* image|additional images|.* at|.* date|.* code|.* skus|.* qty|.*qty .*|bundle .*|custom design.*|custom layout.*|custom options|configurable .*|m[sa]r?p .*|.* layout|.*product options.*|.*websites?( id)?|tax .*|url key|gift message.*|notify .*|manage stock|allow backorders|is decimal.*|barcode|ean|ean/gtin|gtin|versandkosten|lieferzeit|delivery time|upc|\\D*attribut\\D* \\d+.*|.*атрибут.* \\d+",
    },
  },
  shoppers: { keepsRest: true, fields: SHOPPER },
  reviews: {
    fields: {
      ...PRODUCT,
      ...SHOPPER,
      name: PRODUCT_NAME,
      rating: "rating|stars|score|.* rating|.* score|bewertung|sterne|note|valoración|puntuación|оценка",
      title: "review title|title|headline|titel|titre|título",
      text: "text|body|review|review text|review body|content|comments?|kommentar|commentaire|avis|comentario|отзыв",
      date: DATE,
      status: `${STATUS}|${REVIEW_STATUS}`,
      cancelled: WITHDRAWN_REVIEW,
    },
  },
  orders: {
    fields: {
      order_id:
        "order id|order number|order no\\.?|order #|order|increment id|invoice ?no\\.?|invoice|bestellnummer|bestellung|commande|numéro de commande|pedido|заказ",
      ...PRODUCT,
      ...SHOPPER,
      name: PRODUCT_NAME,
      variant: "variant|variant title|variation|variante",
      vendor: VENDOR,
      price: PRICE,
      quantity:
        "quantity|qty|quantity .*|(line ?)?item quantity|(line ?)?item qty|product quantity|qty ordered|menge|anzahl|quantité|cantidad|количество",
      date: `order date|${DATE}`,
      status: `${STATUS}|order status|financial status|payment status|bestellstatus`,
      ...ABOUT_ORDER,
    },
  },
  cases: {
    keepsRest: true,
    fields: {
      case_id: `${CASE_ID}|case|id`,
      product_id: PRODUCT_ID,
      name: PRODUCT_NAME,
      price: PRICE,
      rating: "rating|reward",
      text: "review|review text|comments?",
      date: "date|created at",
      ignore: Object.values(SHOPPER).join("|"),
    },
  },
};

export function guessRole(header: string[]): Role {
  const has = (wanted = "") => placesOf(wanted, header).length > 0;
  const { reviews, orders } = GUESSES;

  if (has(CASE_ID)) return "cases";
  const shopper = namesShoppers(header);
  if (has(reviews.fields.rating) && (has(reviews.fields.text) || (shopper && namesProducts(header)))) return "reviews";
  // In a catalog, "order" is a place in a list.
  const numbered = placesOf(orders.fields.order_id ?? "", header).some((place) => keyOf(header[place]) !== "order");
  if (numbered || (has("order") && (shopper || has(orders.fields.date)))) return "orders";
  // A sales book with no order numbers is a list of purchases.
  if (has(DATE) && has("customer|customer name|buyer|kunde") && namesProducts(header)) return "reviews";
  if (!shopper) return "products";
  return namesProducts(header) ? "reviews" : "shoppers";
}

export function namesShoppers(header: string[]): boolean {
  return Object.values(SHOPPER).some((wanted) => placesOf(wanted, header).length > 0);
}

export function namesProducts(header: string[]): boolean {
  return [...Object.values(PRODUCT), PRODUCT_NAME].some((wanted) => placesOf(wanted, header).length > 0);
}

const KNOWN = new RegExp(
  `^(${[...FORMATS, ...Object.values(GUESSES)]
    .flatMap(({ fields }) => Object.values(fields).flatMap((headers) => headers.split("|")))
    .filter((source) => !source.includes("*"))
    .join("|")})$`,
  "u",
);

/** Whether a cell reads like a column's name. */
export function isKnownHeader(cell: string): boolean {
  return KNOWN.test(keyOf(cell));
}
