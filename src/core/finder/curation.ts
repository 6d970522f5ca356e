import type { z } from "zod";
import type { curationSchema } from "./schemas.ts";
import { UNMARKED } from "./marks.ts";

/** What the merchandiser decided, kept apart from what was learned so that retraining cannot undo it. */
export type Curation = z.infer<typeof curationSchema>;

export const UNTOUCHED: Curation = { wording: {}, rules: [], personas: [], marks: UNMARKED, unwanted: [] };
