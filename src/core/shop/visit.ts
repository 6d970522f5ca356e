import type { QuestionKind } from "../../walk/bundle.ts";

export type AskedAnswer = { id: string; label: string; parts?: AskedAnswer[] };

/** A question as it was when the visit was made. Today's finder may put it differently, or not at all. */
export type AskedQuestion = {
  id: string;
  kind: QuestionKind;
  text: string;
  source: Source;
  answers: AskedAnswer[];
  whether?: { question: AskedQuestion; answers: number[] };
};

/** One screen that the shopper replied to, by ids. `chosen` is `null` for "Not sure". */
export type VisitTurn = { step: string; question: AskedQuestion; shown: string[]; chosen: string[] | null };

/** The steps reached and the replies given, as they last stood. Visits share these, so never change one. */
export type Trail = {
  steps: string[];
  /** The id of each step's question then; empty where the questions ended. */
  asks: string[];
  turns: VisitTurn[];
};

/** One side of an A/B test. `names` has both sides' names; `finderless` says that the second side had no finder. */
export type Arm = { test: string; side: number; names: string[]; finderless: boolean };

/** One run through a finder. In an A/B test, also a view of the page by someone who was shown no finder. */
export type Visit = Trail & {
  id: string;
  /** Random, and made by the shopper's browser. It lasts for one tab or, in an A/B test, for the test. */
  visitor: string;
  /** The shopper of an order that it led to. A guest is `order:` and the order's id, as in a `Shop`. */
  shopper: string | null;
  /** In seconds since 1970, by the shopper's clock. */
  started: number;
  /** The finder's id. */
  finder: number | null;
  version?: string;
  arm?: Arm;
  /** Whether the shopper got to the end of the questions. */
  finished: boolean;
  /** Whether a log has it, or only an order. */
  logged: boolean;
  /** Whether it is known to have led to an order, even one that was refunded or that is not imported. */
  bought: boolean;
  /** Whether an order of it was cancelled, or refunded in full. */
  undone: boolean;
  /** The ids of its orders that stand. */
  orders: string[];
  /** Product ids. */
  clicked: string[];
  carted: string[];
  ordered: string[];
};

/** Whether the shopper did more than come to the page. */
export function usedFinder({ turns, clicked, carted }: Visit): boolean {
  return turns.length + clicked.length + carted.length > 0;
}

/** An order as money. Amounts are `null` where its file gave none. */
export type Sale = {
  date: string | null;
  total: number | null;
  /** Whether any of it was paid back. */
  hasRefund: boolean;
  refunded: number | null;
  currency: string | null;
  /** The ids of the visits that it carried. */
  visits: string[];
};

/** Where a question comes from: what is known about shoppers, needs in reviews, the catalog, the library or the merchandiser. */
export type Source = "shoppers" | "reviews" | "catalog" | "library" | "own";
