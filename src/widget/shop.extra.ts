import { allowedOffers } from "../walk/rules.ts";
import { type Cart, shopifyCart, wooCart } from "./carts.ts";
import { cartView } from "./cartView.ts";
import { livePrice } from "./market.ts";
import { exportedPrice } from "./priceView.ts";
import type { ProductTile } from "./productView.ts";
import { marketRate, shopifyRoot } from "./shopify.ts";
import { liveProduct, type LiveVariant, MOST_VARIANTS, variantTitle, variantsCalled } from "./shopifyProducts.ts";
import type { WidgetState } from "./state.ts";
import { bestSuited, showVariant, type VariantChoice } from "./variantChoice.ts";

export { inMarketCurrency } from "./market.ts";

/** When this many products have turned out to be gone on one screen, the shop is asked about no more. */
const MOST_DROPPED = 40;
const dropped = new WeakMap<WidgetState, number>();

/** Brings a card up to date with the shop, and lets the shopper buy from it. `refill` is called if something is gone. */
export async function stock(widget: WidgetState, card: ProductTile, refill: () => void): Promise<void> {
  const root = widget.bundle.extras?.platform === "shopify" && !widget.preview && shopifyRoot();
  if (root) await checkShopify(widget, card, root, refill);
  else offerAsExported(widget, card);
}

/** WooCommerce's ids are in the export. A preview offers the same of any shop, and adds nothing. */
function offerAsExported(widget: WidgetState, card: ProductTile): void {
  const { bundle, preview } = widget;
  const { cartIds, wasPrices, variants = [] } = bundle.extras ?? {};
  const choices = fittingOffers(widget, card).flatMap((offer) => {
    const id = cartIds?.[offer] ?? (preview ? offer + 1 : 0);
    const { price, product, image = bundle.products[product].image } = bundle.offers[offer];
    const [priceText = "", wasText] = [price, wasPrices?.[offer] || undefined].map((each) =>
      exportedPrice(widget, each),
    );
    return id ? { id, title: variants[offer], price, priceText, wasText, image } : [];
  });
  offerCart(widget, card, choices, wooCart(widget));
}

async function checkShopify(widget: WidgetState, card: ProductTile, root: string, refill: () => void): Promise<void> {
  const handle = /\/products\/([^/?#]+)/.exec(card.product.url ?? "")?.[1];
  if (!handle || (dropped.get(widget) ?? 0) >= MOST_DROPPED) return;
  const address = `${root}products/${handle}`;
  const titles = widget.bundle.extras?.variants;
  const product = await liveProduct(address);
  if (!product) return;
  const live = product.variants;
  if (!titles) {
    const [cheapest] = live.filter(({ available }) => available).toSorted((a, b) => a.price - b.price);
    if (cheapest) showVariant(widget, card, choiceOf(widget, card, cheapest));
    return;
  }

  const budget = budgetAt(widget, card);
  const forSale = live.filter(({ available, price }) => available && price / 100 < budget);
  const matches = (offer: number, among: LiveVariant[]) =>
    variantsCalled(titles[offer], live).filter((variant) => among.includes(variant));
  // What is not listed may be among the variants that Shopify left off.
  if (live.length >= MOST_VARIANTS && fittingOffers(widget, card).some((offer) => !matches(offer, live)[0])) return;
  const own = offersOf(widget, card, allowedOffers(widget.bundle, []));
  // Options that are all unknown have been renamed or translated, and say nothing of what is in stock.
  const known = own.some((offer) => matches(offer, live).length > 0);
  for (const offer of own) if ((known ? matches(offer, forSale) : forSale).length === 0) widget.gone.add(offer);

  const fitting = known
    ? [...new Set(fittingOffers(widget, card).flatMap((offer) => matches(offer, forSale)))]
    : forSale;
  if (fitting.length === 0) {
    widget.missing.add(card.product.id);
    dropped.set(widget, (dropped.get(widget) ?? 0) + 1);
    refill();
    return;
  }
  if (widget.bundle.companions?.limited?.includes(card.product.id)) return;
  const choices = live
    .filter((variant) => fitting.includes(variant))
    .map((variant) => ({
      ...choiceOf(widget, card, variant),
      link: known ? `${address}?variant=${variant.id}` : address,
    }));
  showVariant(widget, card, bestSuited(widget, card, choices)[0]);
  // A subscription's terms are on the product's page, and so is choosing one.
  if (!product.requires_selling_plan) offerCart(widget, card, choices, shopifyCart(root));
}

/** In the shopper's currency. */
function budgetAt({ bundle }: WidgetState, { position }: ProductTile): number {
  const limits = new Map(bundle.extras?.budgets);
  return (
    marketRate() *
    Math.min(
      ...(position?.turns ?? []).map(
        ({ screen, reply }) => (reply && limits.get(screen.question)?.[screen.answers[reply[0]]]) || Infinity,
      ),
    )
  );
}

function offerCart(widget: WidgetState, card: ProductTile, choices: VariantChoice[], cart: Cart): void {
  if (widget.bundle.extras?.cart && !widget.position.pending[0] && choices.length > 0)
    card.view.lastChild?.appendChild(cartView(widget, card, choices, cart));
}

function offersOf({ bundle }: WidgetState, { index }: ProductTile, among: number[]): number[] {
  return among.filter((offer) => bundle.offers[offer].product === index);
}

/** What only goes with a result is not held to the shopper's filters, but it is to the rules. */
function fittingOffers(widget: WidgetState, card: ProductTile): number[] {
  return offersOf(widget, card, card.position?.offers ?? allowedOffers(widget.bundle, widget.position.rules));
}

function choiceOf(widget: WidgetState, { product }: ProductTile, variant: LiveVariant): VariantChoice {
  const [price, was] = [variant.price / 100, (variant.compare_at_price ?? 0) / 100];
  return {
    id: variant.id,
    title: variantTitle(variant),
    price,
    priceText: livePrice(widget, price),
    wasText: was > price && widget.bundle.extras?.wasPrice !== false ? livePrice(widget, was) : undefined,
    image: variant.featured_image?.src ?? product.image,
  };
}
