import type { Bundle } from "../../walk/bundle.ts";
import type { Sources } from "../finder/toBundle.ts";

export function withRules(bundle: Bundle, _sources: Sources): Bundle {
  return bundle;
}
