import { searchKey } from "../lib/text.ts";
import { listingsOf } from "./listing.ts";
import type { Attribute } from "./attribute.ts";
import { priceOf, type Product } from "./product.ts";

const GIFT_CARD = String.raw`e? ?gift ?(card|voucher|certificate)s?|(geschenk)?gutscheine?|geschenkkarten?|(cartes?|bons?|cheques?) cadeaux?|tarjetas? (de )?regalo|(cartao|vale) (de )?presente`;
const FEE = String.raw`(shipping|package|delivery|order) (protection|insurance|fee|upgrade)|gift wrap(ping)?|extended warranty|protection plan|carbon offset|versandschutz|(seguro|proteccion|protecao) de envio|assurance (colis|livraison)`;
const GIVEN = String.raw`free (samples?|gifts?)|gift with purchase|gratisproben?|echantillons? (gratuit|offert)s?|muestras? (gratis|gratuitas?)|amostras? gratis`;
/** At the end of a name, or before an amount or an aside: a "gift card holder" is a product. */
const ADD_ON = new RegExp(
  String.raw`\b(${GIFT_CARD}|${FEE}|${GIVEN})( ?[^\p{L} ]| by |$)|^(${GIVEN}|gutschein|carte cadeau|tarjeta (de )?regalo|(cartao|vale) presente)\b`,
  "u",
);
/** No price alone is too little: it also stands for "price on request". */
const SAMPLE = /\b(samples?|probe|echantillon|muestra|amostra|tester|gift|brinde|sachets?|\d\d? ?(ml|g))\b/;
/** With this tag, the merchandiser has such a product recommended after all. */
export const SHOW_TAG = "asktree-show";

/** The places of gift cards, free samples, shipping protection and the like, unless they are what the shop sells. */
export function addOnsAmong(products: Product[], attributes: Attribute[], areGiftCards: boolean[] = []): number[] {
  const found = listingsOf(products, attributes).flatMap(({ title, type, tags }, place) => {
    const names = [title, type].map(searchKey);
    const isFree = priceOf(products[place]) === 0;
    const isAddOn = areGiftCards[place] || names.some((name) => ADD_ON.test(name) || (isFree && SAMPLE.test(name)));
    return isAddOn && !tags.some((tag) => searchKey(tag) === searchKey(SHOW_TAG)) ? place : [];
  });
  return found.length < products.length / 2 ? found : [];
}
