import { Hono } from "hono";
import { z } from "zod";
import { InputError } from "../../core/lib/inputError.ts";
import { MAX_KEYWORDS, MAX_TAG_LENGTH } from "../../core/questions/needs/tagChoices.ts";
import { tagList } from "../../core/questions/needs/tagList.ts";
import { chooseTags, readTagChoices } from "../usecases/needs.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { bodyOf, queryOf, valid, whichFinder } from "./valid.ts";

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

export function needsRoutes({ jobs }: Services) {
  /** What was last mined, and from what. */
  let kept: { source: string; list: ReturnType<typeof tagList> } | undefined;
  const listFrom = (source: string) => (kept?.source === source ? kept.list : undefined);

  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => {
      const { source, choices: hers } = readTagChoices(queryOf(c));
      return c.json(listFrom(source)?.under(hers) ?? null);
    })
    .post("/read", valid("json", whichFinder), async (c) => {
      const done = await jobs.run("needs", bodyOf(c));
      if (done) kept = { source: done.result.source, list: tagList(done.result.mined) };
      return c.json(null);
    })
    .post("/matches", valid("json", whichFinder.extend({ phrases: z.array(words).max(10 * MAX_KEYWORDS) })), (c) => {
      const { phrases, ...request } = bodyOf(c);
      const list = listFrom(readTagChoices(request).source);
      if (!list) throw new InputError("Your data has changed. Close this, and let Asktree read the reviews again.");
      return c.json(list.matchesOf(phrases));
    })
    .post(
      "/choices",
      valid("json", whichFinder.extend({ topics: z.boolean().optional(), tags: choices, was: choices })),
      (c) => {
        const { finder, was, ...changes } = c.req.valid("json");
        const { before, after } = chooseTags({ path: c.var.path, finder }, changes, was);
        if (kept?.source === before) kept.source = after;
        return c.json(null);
      },
    );
}
