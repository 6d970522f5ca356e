import type { Extras } from "../../walk/extras.ts";
import type { Look } from "../../walk/look.ts";

/** How she wants the widget to look, and what it should offer. */
export type Appearance = { look?: Look; extras?: Extras };
