import { isImageAddress } from "../../../walk/addresses.ts";
import { type Bundle, FILTER_ROLES } from "../../../walk/bundle.ts";
import type { Extras } from "../../../walk/extras.ts";
import type { SignUpForm } from "../../../walk/signUp.ts";
import type { SignUp } from "../../finder/signUp.ts";
import { isSellable, optionsText, safeAddress } from "../../shop/product.ts";
import { type CatalogOffer, offersOf } from "../../shop/facets.ts";
import { isWooCartProduct } from "../../shop/wooCart.ts";
import type { Fit } from "../../finder/fit.ts";

import type { BundleSources } from "../toBundle.ts";
import { wordTableOf } from "../ownWords.ts";
import type { Answer } from "../../questions/question.ts";
import { aboutProducts, publicCells } from "./about.ts";
import { withAnswerFields } from "./answerFields.ts";
import { withAnswerOptions } from "./answerOptions.ts";
import { findColourways } from "./colourways.ts";
import { extraSettings } from "./extraSettings.ts";
import { findFamilies } from "./families.ts";
import { ratingsOf } from "./ratings.ts";
import { withReasonWords } from "./reasonWords.ts";
import { withSet } from "./set.ts";
import { specsOf } from "./specs.ts";
import { withSwatches } from "./swatches.ts";

/** Adds the switches, and only the data that what is switched on needs. */
export function withExtras(bundle: Bundle, sources: BundleSources): Bundle {
  const { fit, curation, storefront } = sources;
  const {
    compareOn,
    stars,
    colourways,
    variety,
    set: _,
    email,
    ...settings
  } = extraSettings(fit, storefront, curation.extras);
  const { platform, compare } = settings;
  const offers = offersOf(storefront);
  const wooCart = platform === "woocommerce" && settings.cart;
  const ownWords = settings.ownWords && !!fit.ownWords?.length;

  const cartId = ({ product, variant }: CatalogOffer) => {
    const listed = storefront.products[product];
    const options = Object.values(variant.options);
    // A simple product's one variant goes by its SKU, and the cart refuses a variation that leaves an option open.
    const own = options.length > 0 ? variant.id : listed.id;
    return isWooCartProduct(storefront, listed) && variant.price !== null && options.every(Boolean) && /^\d+$/.test(own)
      ? Number(own)
      : 0;
  };

  const specs = compare ? specsOf(bundle, sources, offers, compareOn) : undefined;
  const comparable =
    !!specs?.length || bundle.questions.length > 0 || offers.some(({ variant }) => variant.price !== null);

  const cells = publicCells(bundle, storefront);
  const ids = bundle.products.map(({ id }) => id);
  const families = findFamilies(
    bundle.products.map(({ name }) => name),
    cells,
  );
  const wasPrices = offers.map(({ variant }) => variant.wasPrice ?? 0);

  const detailed: Bundle = {
    ...bundle,
    questions: bundle.questions.map((question, index) => ({
      ...question,
      role: FILTER_ROLES.find((role) => role === fit.questions[index].filter?.role),
    })),
    // Shopify gives a variant's picture when it is asked for its price. WooCommerce is not asked.
    offers: wooCart
      ? bundle.offers.map((offer, at) => ({ ...offer, image: safeAddress(offers[at].variant.image, isImageAddress) }))
      : bundle.offers,
    extras: {
      ...settings,
      email: email && withoutFields(email),
      compare: compare && comparable,
      ownWords,
      variants: platform === "shopify" || wooCart ? offers.map(({ variant }) => optionsText(variant)) : undefined,
      cartIds: wooCart ? offers.map(cartId) : undefined,
      budgets: platform === "shopify" ? budgetsOf(fit) : undefined,
      sizes: fit.questions.flatMap(({ filter }, question) => (filter?.role === "size" ? question : [])),
      ...aboutProducts(bundle, storefront, families),
      ...(stars && ratingsOf(ids, cells, storefront.reviews)),
      ...(colourways && findColourways(storefront.products.filter(isSellable), cells)),
      families: variety ? families : undefined,
      wasPrices: settings.wasPrice && wasPrices.some(Boolean) ? wasPrices : undefined,
      specs,
      wordTable: ownWords ? wordTableOf(bundle, fit, storefront) : undefined,
    },
  };
  return [withSwatches, withReasonWords, withAnswerOptions, withSet, withAnswerFields].reduce(
    (each, add) => add(each, sources),
    detailed,
  );
}

/** The fields are kept by their questions' ids, which stay out of a bundle. */
function withoutFields({ action, emailField, answersField, linkField, hidden, when, code }: SignUp): SignUpForm {
  return { action, emailField, answersField, linkField, hidden, when, code };
}

function budgetsOf({ questions }: Fit): Extras["budgets"] {
  const limitOf = ({ below = Infinity, parts }: Answer): number => (parts ? Math.max(...parts.map(limitOf)) : below);
  return questions.flatMap(({ filter, answers }, question): NonNullable<Extras["budgets"]> =>
    filter?.role === "price" ? [[question, answers.map(limitOf).map((limit) => (limit < Infinity ? limit : 0))]] : [],
  );
}
