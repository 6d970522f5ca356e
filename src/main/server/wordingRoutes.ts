import { Hono } from "hono";
import { z } from "zod";
import { languageTag } from "../../core/finder/languages.ts";
import { MAX_PICTURE_BYTES, PICTURE_FILE } from "../../core/finder/pictures.ts";
import { tidied } from "../../core/publish/wording/typed.ts";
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
import { asShown, bodyOf, limitedTo, queryOf, valid, whichFinder } from "./valid.ts";
import { answerSpotSchema, writtenSchema } from "../../core/finder/schemas.ts";

const written = writtenSchema.extend({ text: z.string().transform(tidied) });
const editing = whichFinder.extend({ was: z.string().optional() });
const language = z.string().refine((tag) => languageTag(tag) === tag, "That is no language's code.");
const picture = z.union([
  z.object({ address: typedAddress }),
  z.object({ product: z.string() }),
  z.object({ file: z.string().max(MAX_PICTURE_BYTES).regex(PICTURE_FILE) }),
]);

const smallFile = limitedTo(MAX_SHEET_MEGABYTES, "The translator's file");

export function wordingRoutes() {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => c.json(listWording(queryOf(c))))
    .post("/", valid("json", editing.extend(written.shape)), (c) => {
      const { finder, was, ...words } = c.req.valid("json");
      reword({ path: c.var.path, finder }, words, was);
      return c.json(null);
    })
    .get("/step", valid("query", whichFinder.extend({ step: z.string() })), (c) => {
      const { step, ...request } = queryOf(c);
      return c.json(wordingAt(request, step));
    })
    .post("/accept", valid("json", whichFinder.extend({ texts: z.array(z.string()).min(1) })), (c) => {
      const { texts, ...request } = bodyOf(c);
      acceptWording(request, texts);
      return c.json(null);
    })
    .post("/forget", valid("json", whichFinder), (c) => {
      forgetUnusedWords(bodyOf(c));
      return c.json(null);
    })
    .get("/pictures", valid("query", whichFinder.extend({ search: z.string() })), (c) => {
      const { search, ...request } = queryOf(c);
      return c.json(pictureChoices(request, search));
    })
    .post(
      "/pictures",
      valid("json", whichFinder.extend({ spot: answerSpotSchema, picture: picture.optional() })),
      (c) => {
        const request = bodyOf(c);
        setPicture(request, request.spot, request.picture);
        return c.json(null);
      },
    )
    .post(
      "/languages",
      valid("json", whichFinder.extend({ languages: z.array(z.string()).min(1), ...asShown })),
      (c) => {
        const { languages, was, ...request } = bodyOf(c);
        setLanguages(request, languages, was);
        return c.json(null);
      },
    )
    .post(
      "/translations",
      valid("json", editing.extend({ translations: z.array(written.extend({ language, source: z.string() })).min(1) })),
      (c) => {
        const { translations, was, ...request } = bodyOf(c);
        translate(request, translations, was);
        return c.json(null);
      },
    )
    .get("/sheet", valid("query", whichFinder.extend({ language: language.optional() })), (c) => {
      const request = queryOf(c);
      const csv = fileForTranslator(request, request.language);
      return c.body(csv, 200, { "Content-Type": "text/csv; charset=utf-8" });
    })
    .post("/sheet", smallFile, valid("form", whichFinder.extend({ file: z.instanceof(File) })), async (c) => {
      const { finder, file } = c.req.valid("form");
      return c.json(
        await takeTranslations({ path: c.var.path, finder }, { name: file.name, bytes: await file.bytes() }),
      );
    });
}
