import { z } from "zod";
import type { Edition } from "../../core/publish/edition.ts";
import type { Project } from "./project.ts";
import type { AskedAnswer, AskedQuestion } from "../../core/shop/visit.ts";
import { checkStored, parseStored } from "./json.ts";
import { questionSchema, screenSchema } from "../../core/finder/fit.ts";

const answer: z.ZodType<AskedAnswer> = z.lazy(() =>
  z.toZod<AskedAnswer>()(z.object({ id: z.string(), label: z.string(), parts: z.array(answer).optional() })),
);
const question: z.ZodType<AskedQuestion> = z.lazy(() =>
  z.toZod<AskedQuestion>()(
    questionSchema.pick({ id: true, kind: true, text: true, source: true }).extend({
      answers: z.array(answer),
      whether: z.object({ question, answers: z.array(z.int()) }).optional(),
    }),
  ),
);
const editionSchema = z.toZod<Edition>()(
  z.object({
    version: z.string().optional(),
    arm: z.object({ test: z.string(), side: z.int(), names: z.array(z.string()), finderless: z.boolean() }).optional(),
    questions: z.array(question),
    steps: z.array(z.object({ id: z.string(), screens: z.array(screenSchema.omit({ weights: true })) })),
  }),
);

export type StoredEdition = { row: number; finder: number | null; edition: Edition };

/** The keys of a finder's editions. */
export function listEditions(project: Project, finder: number): string[] {
  return project.prepare<[number], string>("SELECT key FROM editions WHERE finder = ?").pluck().all(finder);
}

/** A finder that is made again, just as a deleted one was, takes over its visits. */
export function saveEdition(project: Project, key: string, finder: number, edition: Edition): void {
  project
    .prepare(
      "INSERT INTO editions (key, finder, edition) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET finder = excluded.finder",
    )
    .run(key, finder, JSON.stringify(edition));
}

/** Finds editions by key, reading each once. */
export function editionLookup(project: Project): (key: string) => StoredEdition | undefined {
  const keys = new Set(project.prepare<[], string>("SELECT key FROM editions").pluck().all());
  const find = project.prepare<[string], { row: number; finder: number | null; edition: string }>(
    "SELECT row, finder, edition FROM editions WHERE key = ?",
  );
  const known = new Map<string, StoredEdition>();
  return (key) => {
    const found = keys.delete(key) && find.get(key);
    if (found) known.set(key, { ...found, edition: checkStored(editionSchema, parseStored(found.edition)) });
    return known.get(key);
  };
}
