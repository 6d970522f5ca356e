import { z } from "zod";
import { LANGUAGES } from "./language.ts";

const text = z.string().min(1);
const id = z.string().regex(/^[a-z\d-]+$/);

function translated<Value extends z.ZodType>(value: Value) {
  return z.partialRecord(z.enum(LANGUAGES), value);
}

/** Phrases are written with commas between them. */
const entry = translated(
  z.strictObject({
    label: text,
    for: text,
    likely: text.optional(),
    against: text.optional(),
    ignore: text.optional(),
  }),
);

const question = z.strictObject({
  kind: z.enum(["pick-one", "tick-any"]),
  must: z.boolean().optional(),
  ordered: z.boolean().optional(),
  concerns: z.boolean().optional(),
  broad: z.boolean().optional(),
  strict: z.boolean().optional(),
  types: z.array(id).optional(),
  text: translated(text),
  all: translated(text).optional(),
  answers: z.record(id, entry),
});

/** One file of the library; docs/reference/library.md explains it. */
export const libraryFile = z.strictObject({
  name: translated(text).optional(),
  about: translated(text).optional(),
  types: z.record(id, entry).optional(),
  needsFirst: z.boolean().optional(),
  synonyms: z.array(text).optional(),
  uses: z.array(id).optional(),
  questions: z.record(id, question),
  reviews: z
    .strictObject({ trade: text, qualities: text, circumstances: z.record(text, text) })
    .partial()
    .optional(),
});

/** The questions that Asktree knows, by the kind of shop that asks them. */
export type Library = Record<string, z.infer<typeof libraryFile>>;
