import { Hono } from "hono";
import { z } from "zod";
import { MAX_KEYWORDS, MAX_TAG_LENGTH } from "../../core/questions/needs/tagChoices.ts";
import type { Services } from "./appRoutes.ts";
import { type InProject, whichFinder, withBody, withQuery } from "./valid.ts";

const words = z.string().trim().max(MAX_TAG_LENGTH, `Keep names and keywords within ${MAX_TAG_LENGTH} characters.`);
const keywords = z
  .array(words.regex(/[\p{L}\p{N}]/u, "A keyword needs a letter or a digit."))
  .max(MAX_KEYWORDS, `A tag can have up to ${MAX_KEYWORDS} keywords.`);
const choice = z.object({
  id: z.string().min(1),
  name: z.string().trim().min(1),
  label: words.optional(),
  banned: z.boolean().optional(),
  into: z.string().optional(),
  keywords: keywords.optional(),
});
const choices = z.array(choice).optional();

const search = whichFinder.extend({ phrases: z.array(words).max(10 * MAX_KEYWORDS) });
const edit = whichFinder.extend({ topics: z.boolean().optional(), tags: choices, was: choices });

export function needsRoutes({ session }: Services) {
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, (given) => session.needs(given)))
    .post("/read", ...withBody(whichFinder, (given) => session.mineNeeds(given)))
    .post("/matches", ...withBody(search, (given) => session.phraseMatches(given, given.phrases)))
    .post(
      "/choices",
      ...withBody(edit, ({ path, finder, was, ...changes }) => session.chooseTags({ path, finder }, changes, was)),
    );
}
