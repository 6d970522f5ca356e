import type { Scope } from "../catalog/scope.ts";
import type { Appearance } from "../look/appearance.ts";
import { type HerSay, NO_SAY } from "../rules/rule.ts";
import { type Marks, UNMARKED } from "../shape/marks.ts";
import type { Measuring } from "../visits/measuring.ts";
import { type HerWords, NO_WORDS } from "../wording/wording.ts";

/** What she decided, kept apart from what was learned so that retraining cannot undo it. */
export type Curation = HerWords &
  HerSay &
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

export const UNTOUCHED: Curation = { ...NO_WORDS, ...NO_SAY, marks: UNMARKED, unwanted: [] };
