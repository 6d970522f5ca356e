import type { Bundle } from "../walk/bundle.ts";
import type { Position, Reply } from "../walk/walk.ts";

/** A product as it was shown. `place` counts from 0 in its list; `variant` is the shop's id for what was added. */
export type EventProduct = { id: string; name: string; price?: number; place: number; variant?: number };

/** Every event says where the shopper stands once it has happened. */
export type FinderDetail = {
  bundle: Bundle;
  position: Position;
  replies: Reply[];
  /** Per screen, as the shopper read it. "Not sure" has no `labels`. */
  answers: { question: string; labels?: string[] }[];
  /** Those that the event is about. */
  products: EventProduct[];
  /** On `asktree-cart`: the page is not left until this has settled, or a second has passed. */
  waitUntil: (work: Promise<unknown>) => void;
};

export type FinderEventName =
  /** The finder has come up: on load, or when its pop-up first opens. */
  | "start"
  | "answer"
  /** Back, Start over, or a return to an earlier answer. */
  | "back"
  /** After `answer` and after `back`. */
  | "change"
  /** The questions are over, and these products are shown. */
  | "results"
  /** A product's link was followed. */
  | "select"
  /** Shopify has added a product to the cart, or WooCommerce is about to. */
  | "cart"
  /** The shop's email service has said that the shopper is signed up. */
  | "signup";

type FinderEvents = { [Name in FinderEventName as `asktree-${Name}`]: CustomEvent<FinderDetail> };

declare global {
  interface HTMLElementEventMap extends FinderEvents {}
}
