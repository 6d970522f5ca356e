import type { Bundle, Screen } from "../walk/bundle.ts";
import type { Position, Reply, Turn } from "../walk/walk.ts";
import type { FinderEventName, EventProduct } from "./events.ts";
import type { Locale } from "./locale.ts";

/** What a shopper has typed, with what the own-words extra makes of it. */
type Description = {
  text: string;
  /** Whether it answers this turn's question, and its reply to a pending screen that it answers. */
  answers: (turn: Turn) => boolean;
  reply: (position: Position) => Reply | undefined;
  rankBy: (position: Position) => { bundle: Bundle; position: Position };
};

/** Where a shopper wants to be: after `replies`, and whatever the typed words and the `later` answers say from there. */
export type Destination = { replies: Reply[]; words?: Description; later?: Turn[] };

/** One drawing of the finder: what the views and the extras are given. */
export type WidgetState = Locale &
  Destination & {
    host: HTMLElement;
    root: ShadowRoot;
    bundle: Bundle;
    position: Position;
    /** In the app, where no shop is called and the address is left alone. */
    preview: boolean;
    /** Where relative links and pictures start. */
    shop?: string;
    /** In a market with another currency, puts an answer's amounts into that. */
    relabel?: (widget: WidgetState, screen: Screen, label: string) => string;
    /** Width over height, of the first products' pictures to have loaded. */
    shapes: number[];
    /** Offers that the shop has sold out of since the export, or has priced past the budget. */
    gone: Set<number>;
    /** The ids of the products that the shop turned out not to have for this screen. */
    missing: Set<string>;
    /** What was typed before going back to change it. */
    draft?: string;
    answer: (move: Destination) => Promise<void>;
    back: (move: Destination, draft?: string) => void;
    /** Gives what the listeners asked to be waited for. */
    emit: (name: FinderEventName, products?: EventProduct[]) => Promise<unknown>[];
  };
