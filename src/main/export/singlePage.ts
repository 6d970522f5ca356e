import type { Bundle } from "../../walk/bundle.ts";

/** One HTML file that holds the widget and the finder. */
export function singlePage(_bundle: Bundle): string {
  return "";
}
