import type { Bundle } from "../../walk/bundle.ts";
import { rank } from "../../walk/rank.ts";
import { advance, openPlaces, walk } from "../../walk/walk.ts";
import { exitLabels, type OutlineStep, TOP_PRODUCTS, viaText } from "../publish/outline.ts";

/** `share` is 0 where it is not known. */
export type PreviewRow = { via: string; share: number; next?: string; products: string[] };

/** What a step's question leads to: by branch or, where all its answers lead one way, by answer. */
export function previewOf(bundle: Bundle, { step, typical, branches }: OutlineStep): PreviewRow[] {
  const { screen } = bundle.steps[step];
  const position = walk(bundle, typical);
  if (branches.length === 1 && screen && position.pending[0] === screen) {
    return openPlaces(bundle, position).map((place) => ({
      via: exitLabels(bundle, screen)[place],
      share: 0,
      products: rank(bundle, advance(bundle, position, [place]), TOP_PRODUCTS).map(
        (index) => bundle.products[index].name,
      ),
    }));
  }
  return branches.map((branch) => ({
    via: viaText(branch),
    share: branch.share,
    next: branch.question?.text,
    products: branch.products.map(({ name }) => name),
  }));
}
