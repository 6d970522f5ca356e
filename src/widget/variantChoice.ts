import { showPrice } from "./priceView.ts";
import { pictureOf, type ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

/** A variant that fits the shopper's answers, by the shop's own id. `wasText` is its price before a reduction. */
export type VariantChoice = {
  id: number;
  title: string;
  price?: number;
  priceText: string;
  wasText?: string;
  image?: string;
  link?: string;
};

const AMOUNT = /^[\d.,]+ ?(ml|cl|l|g|gm|gms|kg|oz|lbs?)\b/;
const SIZE = /\d|\b(x*[sml]|small|medium|large|regular|long|short|tall|petite|wide)\b/;

/** Those whose options the most of the shopper's answers speak for, the cheapest first. */
export function bestSuited(
  { bundle }: WidgetState,
  { position }: ProductTile,
  choices: VariantChoice[],
): VariantChoice[] {
  const wanted = (position?.turns ?? []).flatMap(({ screen, reply }) =>
    (reply ?? []).map((place) => bundle.questions[screen.question].answers[screen.answers[place]].options),
  );
  const scores = choices.map(
    (choice) => wanted.filter((options) => optionsOf(choice).some((option) => options?.includes(option))).length,
  );
  const best = Math.max(...scores);
  return choices.filter((_, at) => scores[at] === best).toSorted((a, b) => (a.price ?? 0) - (b.price ?? 0));
}

/**
 * Whether the first may be chosen for the shopper. They must differ only in what the card shows: a colour with its own
 * picture, or an amount with its price. The wrong size in the cart is worse than none.
 */
export function isSafeToChoose([first, ...others]: VariantChoice[]): boolean {
  const own = optionsOf(first);
  return others.every((other) => {
    const differing = optionsOf(other).filter((option) => !own.includes(option) && !AMOUNT.test(option));
    return differing.length <= Number(other.image !== first.image && !SIZE.test(differing[0]));
  });
}

export function showVariant(widget: WidgetState, card: ProductTile, variant: VariantChoice): void {
  const { price, priceText, wasText, image, link } = variant;
  Object.assign(card, { variant, price });
  showPrice(widget, card, priceText, wasText);
  if (link) card.link.href = link;
  // Shopify gives one picture under several addresses.
  if (image && fileOf(image) !== fileOf(card.product.image)) {
    card.product = { ...card.product, image };
    card.view.querySelector(".picture")?.replaceWith(pictureOf(widget, image));
  }
  card.onChange?.();
}

function optionsOf({ title }: VariantChoice): string[] {
  return title.toLowerCase().split(" / ");
}

function fileOf(address = ""): string {
  return address.replace(/.*\/(files|products)\/([^/?]+)\?v=.*/, "$2");
}
