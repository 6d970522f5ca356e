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
import { typedAddress } from "./lookRoutes.ts";
import { asShown, type InProject, limitedTo, valid, whichFinder, withBody, withQuery } from "./valid.ts";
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

const rewording = editing.extend(written.shape);
const acceptance = whichFinder.extend({ texts: z.array(z.string()).min(1) });
const search = whichFinder.extend({ search: z.string() });
const pictureEdit = whichFinder.extend({ spot: answerSpotSchema, picture: picture.optional() });
const languagesEdit = whichFinder.extend({ languages: z.array(z.string()).min(1), ...asShown });
const translating = editing.extend({ translations: z.array(written.extend({ language, source: z.string() })).min(1) });

export function wordingRoutes() {
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, listWording))
    .post("/", ...withBody(rewording, ({ spot, text, was, ...request }) => reword(request, { spot, text }, was)))
    .get("/step", ...withQuery(whichFinder.extend({ step: z.string() }), (given) => wordingAt(given, given.step)))
    .post("/accept", ...withBody(acceptance, (given) => acceptWording(given, given.texts)))
    .post("/forget", ...withBody(whichFinder, forgetUnusedWords))
    .get("/pictures", ...withQuery(search, (given) => pictureChoices(given, given.search)))
    .post("/pictures", ...withBody(pictureEdit, (given) => setPicture(given, given.spot, given.picture)))
    .post("/languages", ...withBody(languagesEdit, (given) => setLanguages(given, given.languages, given.was)))
    .post("/translations", ...withBody(translating, (given) => translate(given, given.translations, given.was)))
    .get("/sheet", valid("query", whichFinder.extend({ language: language.optional() })), (c) => {
      const request = { ...c.req.valid("query"), path: c.var.path };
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
