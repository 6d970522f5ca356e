import type { Cart } from "./carts.ts";
import { element } from "./element.ts";
import { prepare } from "./extraKit.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

/** A variant that fits the shopper's answers, by the shop's own id. */
export type VariantChoice = { id: number; title: string; price?: number; priceText: string };

const LONGEST_WAIT = 1000;

/** Where several variants fit, the shopper must choose one: the wrong size in the cart is worse than none. */
export function cartView(widget: WidgetState, card: ProductTile, choices: VariantChoice[], cart: Cart): HTMLElement {
  const texts = prepare(widget);
  const { name } = card.product;
  const status = element("span", { className: "note", role: "status" });
  const list =
    choices.length > 1 &&
    element(
      "select",
      { required: true, ariaLabel: `${texts.option}: ${name}`, onchange: () => showPrice(card, chosen()) },
      element("option", { value: "", disabled: true, selected: true }, texts.option),
      ...choices.map(({ id, title }) => element("option", { value: `${id}` }, title)),
    );
  const chosen = () => choices[list ? list.selectedIndex - 1 : 0];
  let busy = false;

  const submit = async () => {
    const { id } = chosen();
    const added = widget.preview || (await cart.add(id).catch(() => false));
    if (!added) {
      status.replaceChildren(texts.notAdded);
      return;
    }
    await Promise.race([
      Promise.allSettled(widget.emit("cart", [{ ...card.shown(), variant: id }])),
      new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT)),
    ]);

    const link = element("a", { className: "link", href: added === true ? cart.address : added }, texts.added);
    // A link, unlike `location`, heeds the `<base target>` of a framed page.
    status.replaceChildren(widget.preview ? texts.added : link);
    if (added !== true) link.click();
  };

  return element(
    "form",
    {
      className: "cart",
      async onsubmit(event) {
        event.preventDefault();
        if (busy) return;
        busy = true;
        await submit();
        busy = false;
      },
    },
    list || (choices[0].title && element("span", "note", choices[0].title)),
    element("button", { className: "main", ariaLabel: `${texts.addToCart}: ${name}` }, texts.addToCart),
    status,
  );
}

export function showPrice(card: ProductTile, { price, priceText }: VariantChoice): void {
  card.price = price;
  card.priceView.textContent = priceText;
  card.onPrice?.();
}
