import type { Scope } from "../shop/scope.ts";
import type { Appearance } from "./appearance.ts";
import { type Merchandising, NO_MERCHANDISING } from "./rule.ts";
import { type Marks, UNMARKED } from "./marks.ts";
import type { Measuring } from "./tracking.ts";
import { type CustomWording, NO_CUSTOM_WORDING } from "./wording.ts";

/** What she decided, kept apart from what was learned so that retraining cannot undo it. */
export type Curation = CustomWording &
  Merchandising &
  Appearance &
  Measuring & {
    /** Without one, the finder covers the whole catalog. */
    scope?: Scope;
    marks: Marks;
    /** The ids of questions that are never to be asked. */
    unwanted: string[];
    /** The version whose approval froze the questions. */
    approved?: string;
  };

export const UNTOUCHED: Curation = { ...NO_CUSTOM_WORDING, ...NO_MERCHANDISING, marks: UNMARKED, unwanted: [] };
