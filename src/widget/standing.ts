import type { ShownReason } from "./reasonsView.ts";

/** How one of the products shown stands among the others. */
export type Standing = {
  /** What speaks for it and not for all of them. */
  own: ShownReason[];
  /** The answers that another is known to suit, and it is not. */
  lacks: string[];
  /** It is known to suit every answer, and not all of those are filters. */
  fitsAll: boolean;
};

/** From each product's reasons. */
export function standingsOf(products: ShownReason[][]): Standing[] {
  const having = (text: string, basis: ShownReason["basis"]) =>
    products.filter((reasons) => reasons.some((reason) => reason.text === text && reason.basis === basis)).length;
  return products.map((reasons) => {
    const advice = reasons.filter(({ filter }) => !filter);
    return {
      own: advice.filter(({ text, basis }) => basis && having(text, basis) < products.length),
      lacks: advice.flatMap(({ text, basis }) => (basis !== "fits" && having(text, "fits") > 0 ? text : [])),
      fitsAll: advice.length > 0 && advice.every(({ basis }) => basis === "fits"),
    };
  });
}
