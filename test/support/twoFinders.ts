import { expect } from "vitest";
import { instructionsFor } from "../../src/core/publish/export/instructions.ts";
import { view } from "../../src/headless/index.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { train } from "../../src/main/usecases/train.ts";
import { quietly, trained } from "./project.ts";
import { tentShop } from "./tentShop.ts";

export const AWKWARD = `{% endschema %}{{ x }} */ ?> </script><!-- "Zelte" ⛺`;
export const FINDERS = ["Tents", AWKWARD];

/** One shop with two finders, the second for its solo tents only. */
export async function twoFinders() {
  const shop = tentShop();
  const products = shop.products.map((product) => ({
    ...product,
    name: `${product.name} ${AWKWARD}`,
    url: `/products/${product.product_id}`,
  }));
  const { path } = await trained({ ...shop, products }, { finder: FINDERS[0] });
  await train({ path, finder: AWKWARD, covers: { attribute: "sleeps", values: ["solo"] } }, quietly);
  return path;
}

/** Gives the first answer in a widget, which must then rank as the preview does. */
export async function expectToWork(widget, path, finder) {
  const { bundle } = openFinder({ path, finder });
  await widget.locator("button.answer").first().click();
  await expect
    .poll(() => widget.locator("[data-product]").evaluateAll((items) => items.map((item) => item.dataset.product)))
    .toEqual(view(bundle, [[0]], { top: 4 }).products.map(({ id }) => id));
}

/** For a page that has both finders, in order. */
export async function expectBothToWork(page, path) {
  for (const [at, finder] of FINDERS.entries())
    await expectToWork(page.locator("asktree-finder").nth(at), path, finder);
}

export const snippetsFor = (...given) => instructionsFor(...given).steps.flatMap(({ snippet }) => snippet ?? []);
