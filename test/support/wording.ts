import Papa from "papaparse";
import { expect } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { fileForTranslator, takeTranslations } from "../../src/main/usecases/translatorFile.ts";
import { listWording } from "../../src/main/usecases/wording.ts";
import { walk } from "../../src/walk/walk.ts";
import { wordsOn } from "../../src/walk/words.ts";
import { bytesOf } from "./files.ts";
import { query, trained } from "./project.ts";
import { tentShop } from "./tentShop.ts";

/** A made-up shop whose finder asks the season, and then the party's size on every branch. */
export function picturedTents(settings) {
  const { products, shoppers, reviews } = tentShop();
  return trained(
    {
      products: products.map((product) => ({ ...product, image: `/tents/${product.product_id}.png` })),
      shoppers: shoppers.map(({ shopper_id, season, party }) => ({
        shopper_id,
        season,
        party: party > 2 ? "family" : "solo",
      })),
      reviews,
    },
    settings,
  );
}

export const SEASON = { question: "shopper:season", part: "text" };
export const WINTER = { question: "shopper:season", part: "answer", answer: "is:winter" };
export const PARTY = { question: "shopper:party", part: "text" };

/** What a shopper reads after these replies. */
export function readAfter(path, replies, language) {
  const { bundle } = openFinder({ path });
  const { pending, turns } = walk(bundle, replies);
  return wordsOn(bundle, pending[0], turns, language);
}

export const lineSaying = (path, text) => listWording({ path }).lines.find((line) => line.text === text);

export const undoSteps = (path) => query(path, "SELECT count(*) FROM revisions WHERE NOT undone")[0][0];

export const sheetRows = (path) => Papa.parse(fileForTranslator({ path }), { header: true, skipEmptyLines: true }).data;

export const sendBack = (path, content, name = "back.csv") =>
  takeTranslations({ path }, { name, bytes: bytesOf(content) });

export const soon = (read) => expect.poll(read, { timeout: 15_000 });

export async function type(field, text, key = "Enter") {
  await field.fill(text);
  await field.press(key);
}
