import { isImageAddress, isPageAddress } from "../walk/addresses.ts";
import { formatPrice, type Unit } from "../walk/amount.ts";
import type { BundleProduct } from "../walk/bundle.ts";
import { element } from "./element.ts";

export function productView(
  { id, name, image, url }: BundleProduct,
  price: number | undefined,
  currency: Unit,
): HTMLElement {
  const picture = image && isImageAddress(image) ? element("img", { alt: "", loading: "lazy", src: image }) : undefined;
  picture?.addEventListener("error", () => picture.remove());
  const view = element(
    "li",
    { tabIndex: -1 },
    picture,
    url && isPageAddress(url)
      ? element("a", { className: "name", href: url }, name)
      : element("span", { className: "name" }, name),
    price !== undefined && element("span", { className: "price" }, formatPrice(price, currency)),
  );
  view.dataset.product = id;
  return view;
}
