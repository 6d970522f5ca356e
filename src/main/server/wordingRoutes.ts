import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { InputError } from "../../core/inputError.ts";
import { languageTag } from "../../core/wording/languages.ts";
import { MAX_PICTURE_BYTES, PICTURE_FILE } from "../../core/wording/pictures.ts";
import { tidied } from "../../core/wording/typed.ts";
import { fileForTranslator, MAX_SHEET_MEGABYTES, takeTranslations } from "../usecases/translatorFile.ts";
import {
  acceptWording,
  forgetUnusedWords,
  listWording,
  pictureChoices,
  reword,
  setLanguages,
  setPicture,
  translate,
  wordingAt,
} from "../usecases/wording.ts";
import type { InProject } from "./appRoutes.ts";
import { typedAddress } from "./lookRoutes.ts";
import { asShown, valid, whichFinder } from "./valid.ts";

const use = z.object({ question: z.string(), step: z.string().optional() });
const answerSpot = use.extend({ part: z.literal("answer"), answer: z.string() });
const spot = z.union([
  use.extend({ part: z.enum(["text", "help"]) }),
  answerSpot,
  z.object({ part: z.literal("widget"), name: z.string() }),
]);
const written = z.object({ spot, text: z.string().transform(tidied) });
const editing = whichFinder.extend({ was: z.string().optional() });
const language = z.string().refine((tag) => languageTag(tag) === tag, "That is no language's code.");
const picture = z.union([
  z.object({ address: typedAddress }),
  z.object({ product: z.string() }),
  z.object({ file: z.string().max(MAX_PICTURE_BYTES).regex(PICTURE_FILE) }),
]);

const smallFile = bodyLimit({
  maxSize: MAX_SHEET_MEGABYTES * 1e6,
  onError: () => {
    throw new InputError(`A translator's file may be up to ${MAX_SHEET_MEGABYTES} MB.`);
  },
});

export function wordingRoutes() {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => c.json(listWording({ path: c.var.path, ...c.req.valid("query") })))
    .post("/", valid("json", editing.extend(written.shape)), (c) => {
      const { finder, was, ...words } = c.req.valid("json");
      reword({ path: c.var.path, finder }, words, was);
      return c.json(null);
    })
    .get("/step", valid("query", whichFinder.extend({ step: z.string() })), (c) => {
      const { finder, step } = c.req.valid("query");
      return c.json(wordingAt({ path: c.var.path, finder }, step));
    })
    .post("/accept", valid("json", whichFinder.extend({ texts: z.array(z.string()).min(1) })), (c) => {
      const { finder, texts } = c.req.valid("json");
      acceptWording({ path: c.var.path, finder }, texts);
      return c.json(null);
    })
    .post("/forget", valid("json", whichFinder), (c) => {
      forgetUnusedWords({ path: c.var.path, ...c.req.valid("json") });
      return c.json(null);
    })
    .get("/pictures", valid("query", whichFinder.extend({ search: z.string() })), (c) => {
      const { finder, search } = c.req.valid("query");
      return c.json(pictureChoices({ path: c.var.path, finder }, search));
    })
    .post("/pictures", valid("json", whichFinder.extend({ spot: answerSpot, picture: picture.optional() })), (c) => {
      const request = c.req.valid("json");
      setPicture({ path: c.var.path, finder: request.finder }, request.spot, request.picture);
      return c.json(null);
    })
    .post(
      "/languages",
      valid("json", whichFinder.extend({ languages: z.array(z.string()).min(1), ...asShown })),
      (c) => {
        const { finder, languages, was } = c.req.valid("json");
        setLanguages({ path: c.var.path, finder }, languages, was);
        return c.json(null);
      },
    )
    .post(
      "/translations",
      valid("json", editing.extend({ translations: z.array(written.extend({ language, source: z.string() })).min(1) })),
      (c) => {
        const { finder, translations, was } = c.req.valid("json");
        translate({ path: c.var.path, finder }, translations, was);
        return c.json(null);
      },
    )
    .get("/sheet", valid("query", whichFinder.extend({ language: language.optional() })), (c) => {
      const request = c.req.valid("query");
      const csv = fileForTranslator({ path: c.var.path, finder: request.finder }, request.language);
      return c.body(csv, 200, { "Content-Type": "text/csv; charset=utf-8" });
    })
    .post("/sheet", smallFile, valid("form", whichFinder.extend({ file: z.instanceof(File) })), async (c) => {
      const { finder, file } = c.req.valid("form");
      return c.json(
        await takeTranslations({ path: c.var.path, finder }, { name: file.name, bytes: await file.bytes() }),
      );
    });
}
