import type { Cart } from "./carts.ts";
import { type Child, element } from "./element.ts";
import { prepare } from "./extraKit.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";
import { bestSuited, isSafeToChoose, showVariant, type VariantChoice } from "./variantChoice.ts";

const LONGEST_WAIT = 1000;

/** The variants that suit best are listed first, and one of them is chosen where that is safe. */
export function cartView(widget: WidgetState, card: ProductTile, choices: VariantChoice[], cart: Cart): HTMLElement {
  const texts = prepare(widget);
  const { name } = card.product;
  const suited = bestSuited(widget, card, choices);
  const listed = choices.toSorted((a, b) => +suited.includes(b) - +suited.includes(a));
  const first = isSafeToChoose(suited) && suited[0];
  const list =
    listed.length > 1 &&
    element(
      "select",
      { required: true, ariaLabel: `${texts.option}: ${name}`, onchange: () => showVariant(widget, card, chosen()) },
      element("option", { value: "", disabled: true, selected: !first }, texts.option),
      ...listed.map((each) => element("option", { value: `${each.id}`, selected: each === first }, each.title)),
    );
  const chosen = () => listed[list ? list.selectedIndex - 1 : 0];
  card.purchase = { cart, chosen: () => (!list || list.reportValidity() ? chosen() : undefined) };
  showVariant(widget, card, suited[0]);

  return buyingForm(
    widget,
    () => [card],
    list || (listed[0].title && element("span", "variant", listed[0].title)),
    element("button", { className: "main", ariaLabel: `${texts.addToCart}: ${name}` }, texts.addToCart),
  );
}

/** A form that puts the chosen variant of each card into the cart, and says how that went. */
export function buyingForm(widget: WidgetState, wanted: () => ProductTile[], ...controls: Child[]): HTMLElement {
  const texts = prepare(widget);
  const status = element("span", { className: "note", role: "status" });
  let busy = false;

  const submit = async () => {
    const cards = wanted();
    const cart = cards[0].purchase?.cart;
    if (!cart || !cards.every(({ purchase }) => purchase?.chosen())) return;
    const ids = cards.flatMap(({ purchase }) => purchase?.chosen()?.id ?? []);
    const added = widget.preview || (await cart.add(...ids).catch(() => false));
    if (!added) {
      status.replaceChildren(texts.notAdded);
      return;
    }
    await Promise.race([
      Promise.allSettled(
        widget.emit(
          "cart",
          cards.map((card, at) => ({ ...card.shown(), variant: ids[at] })),
        ),
      ),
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
    ...controls,
    status,
  );
}
