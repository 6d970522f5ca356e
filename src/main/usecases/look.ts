import type { Appearance, StoredExtras } from "../../core/finder/appearance.ts";
import { signUpFault } from "../../core/finder/signUp.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { fieldSubjects } from "../../core/publish/look/answerFields.ts";
import { comparableFacets, extraSettings } from "../../core/publish/look/extraSettings.ts";
import { typesForSet } from "../../core/publish/look/set.ts";
import { atShop } from "../../walk/addresses.ts";
import { curate, type FinderRequest, openFinder } from "./finder.ts";
import { checkUnchanged } from "./unchanged.ts";

/** The look, the switches with their defaults, and what there is to choose from. */
export function readAppearance(request: FinderRequest) {
  const { fit, curation, storefront, bundle } = openFinder(request);
  const link = bundle.products.find(({ url }) => url)?.url;
  return {
    sampleLink: link && atShop(link, bundle.extras?.shopAddress),
    look: curation.look ?? {},
    extras: extraSettings(fit, storefront, curation.extras),
    comparable: comparableFacets(storefront).map(({ id, name }) => ({ id, name })),
    types: typesForSet(storefront),
    fieldSubjects: fieldSubjects({ bundle, fit }),
    hasOwnWords: Boolean(fit.ownWords?.length),
  };
}

/** What is not named stays as it was. What is named as `undefined` goes back to its default. */
export function changeLook(request: FinderRequest, change: Appearance["look"]): void {
  curate(request, "Change the look", ({ look }) => ({ look: { ...look, ...change } }));
}

/** `emailWas` is the sign-up form that the page showed. */
export function changeExtras(request: FinderRequest, change: StoredExtras, emailWas?: unknown): void {
  const fault = change.email && signUpFault(change.email);
  if (fault) throw new InputError(fault);
  curate(request, "Change what the widget offers", ({ extras }) => {
    checkUnchanged("the sign-up form", emailWas, extras?.email);
    return { extras: { ...extras, ...change } };
  });
}
