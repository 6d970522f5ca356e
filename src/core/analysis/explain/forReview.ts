import type { Bundle } from "../../../walk/bundle.ts";

/** The finder for colleagues to click through: it counts no visit, fills no cart and signs nobody up. */
export function forReview(bundle: Bundle): Bundle {
  const extras = bundle.extras && { ...bundle.extras, cart: false, cartIds: undefined, email: undefined };
  return { ...bundle, tracking: undefined, extras };
}
