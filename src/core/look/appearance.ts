import type { ExtraSettings } from "../../walk/extras.ts";
import type { Look } from "../../walk/look.ts";

/** How she wants the widget to look, and what it should offer. Its texts are kept with her other words. */
export type Appearance = { look?: Omit<Look, "texts">; extras?: ExtraSettings };
