import type { Bundle } from "../../walk/bundle.ts";
import type { Extras } from "../../walk/extras.ts";
import { type CatalogOffer, offersOf } from "../filters/facets.ts";
import type { Fit } from "../finder/fit.ts";

import type { Sources } from "../finder/toBundle.ts";
import { wordTableOf } from "../needs/ownWords.ts";
import type { Answer } from "../questions/question.ts";
import { extraSettings } from "./extraSettings.ts";
import { specsOf } from "./specs.ts";

/** Adds her switches, and only the data that what is switched on needs. */
export function withExtras(bundle: Bundle, sources: Sources): Bundle {
  const { fit, curation, storefront } = sources;
  const { compareOn, ...settings } = extraSettings(fit, storefront, curation.extras);
  const { platform, compare } = settings;
  const offers = offersOf(storefront);
  const wooCart = platform === "woocommerce" && settings.cart;
  const ownWords = settings.ownWords && !!fit.ownWords?.length;

  // What has a link of its own is sold on another site, and what has no price is a group of products.
  const cartId = ({ product, variant }: CatalogOffer) => {
    const { id, url } = storefront.products[product];
    return url === `/?p=${id}` && variant.price !== null && /^\d+$/.test(variant.id) ? Number(variant.id) : 0;
  };

  return {
    ...bundle,

    extras: {
      ...settings,
      ownWords,
      variants:
        platform === "shopify" || wooCart
          ? offers.map(({ variant }) => Object.values(variant.options).join(" / "))
          : undefined,
      cartIds: wooCart ? offers.map(cartId) : undefined,
      budgets: platform === "shopify" ? budgetsOf(fit) : undefined,
      specs: compare ? specsOf(bundle, sources, offers, compareOn) : undefined,
      wordTable: ownWords ? wordTableOf(bundle, fit, storefront) : undefined,
    },
  };
}

function budgetsOf({ questions }: Fit): Extras["budgets"] {
  const limitOf = ({ below = Infinity, parts }: Answer): number => (parts ? Math.max(...parts.map(limitOf)) : below);
  return questions.flatMap(({ filter, answers }, question): NonNullable<Extras["budgets"]> =>
    filter?.role === "price" ? [[question, answers.map(limitOf).map((limit) => (limit < Infinity ? limit : 0))]] : [],
  );
}
