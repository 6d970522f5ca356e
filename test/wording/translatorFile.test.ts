import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { wordingGaps } from "../../src/core/publish/wording/gaps.ts";
import { spreadsheet, unguarded } from "../../src/main/export/spreadsheet.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { fileForTranslator } from "../../src/main/usecases/translatorFile.ts";
import { reword, setLanguages, translate } from "../../src/main/usecases/wording.ts";
import {
  lineSaying,
  picturedTents,
  readAfter,
  SEASON,
  sendBack,
  sheetRows,
  undoSteps,
  WINTER,
} from "../support/wording.ts";

const [ENGLISH, FRENCH] = ["English [en]", "French [fr]"];

async function sentOut() {
  const { path } = await picturedTents();
  setLanguages({ path }, ["en", "fr"]);
  const rows = sheetRows(path);
  const filled = (words, column = FRENCH) =>
    rows.map((row) => ({ ...row, [column]: words[row[ENGLISH]] ?? row[column] ?? "" }));
  return { path, rows, filled };
}

test("no cell can become a formula, and every cell comes back as it was", async () => {
  const piece = fc.constantFrom("=", "+", "-", "@", "'", '"', "\t", "\n", "\0", " ", ",", "1", "a", "é", "＝", "true");
  await fc.assert(
    fc.property(fc.string({ unit: piece }), fc.boolean(), (text, comingBack) => {
      const csv = spreadsheet([["first", text, -5]], { comingBack });
      const [[, cell, number]] = Papa.parse(csv, { delimiter: ",", newline: "\r\n" }).data;
      expect([csv[0], number]).toEqual(["\uFEFF", "-5"]);
      expect(cell.trimStart()).not.toMatch(/^[=+\-@＝]/);
      expect(comingBack ? unguarded(cell) : text).toBe(text);
    }),
    { numRuns: 1000 },
  );
});

test("a filled-in file translates the whole finder in one step, and changes nothing the second time", async () => {
  const { path, rows } = await sentOut();
  const before = undoSteps(path);
  const report = await sendBack(path, rows.map((row) => ({ ...row, [FRENCH]: `« ${row[ENGLISH]} »` })).toReversed());
  expect(report).toMatchObject({
    taken: [{ language: "fr", count: rows.length }],
    refused: { count: 0 },
    unmatched: { count: 0 },
  });
  expect(wordingGaps(openFinder({ path })).filter(({ language }) => language)).toEqual([]);
  expect(openFinder({ path }).bundle.look.texts.fr.notSure).toBe("« Not sure »");
  expect(await sendBack(path, fileForTranslator({ path }))).toMatchObject({ taken: [], unchanged: rows.length });
  expect(undoSteps(path)).toBe(before + 1);
});

test("a file saved again by a French Excel gives the same words, without its guards", async () => {
  const { path, filled } = await sentOut();
  const rows = filled({
    Summer: "Été; très chaud",
    Winter: "'-10 °C",
    Monsoon: "'1-2",
    Price: "Prix",
    Solo: "'s Avonds",
  });
  await sendBack(path, Buffer.from(`sep=;\r\nTraductions\r\n${Papa.unparse(rows, { delimiter: ";" })}`, "latin1"));
  expect(readAfter(path, [], "fr").labels).toEqual(["1-2", "Été; très chaud", "-10 °C"]);
  expect(readAfter(path, [[0]], "fr").labels).toContain("'s Avonds");
  expect(fileForTranslator({ path })).toMatch(/"'1-2".*"'-10 °C"/s);
});

test("what cannot be taken is named by its row, and the rest is taken", async () => {
  const { path, filled } = await sentOut();
  reword({ path }, { spot: WINTER, text: "Snow" });
  const rows = filled({
    Winter: "Hiver",
    Summer: "????",
    Monsoon: "x".repeat(301),
    Solo: "Seul",
    "Question {number}": "Question {numéro}",
  });
  const solo = rows.find((row) => row[ENGLISH] === "Solo");
  const report = await sendBack(
    path,
    [...rows, { ...solo, [FRENCH]: "Seule" }, { ...solo, Reference: "tnone-1" }].map((row) => ({
      ...row,
      Checked: "x",
    })),
  );
  expect(report).toMatchObject({
    taken: [{ count: 1 }],
    outdated: 1,
    unreadColumns: ["Checked"],
    unmatched: { rows: [{ row: rows.length + 3, text: "Solo" }] },
  });
  expect(report.refused.rows.map(({ reason }) => reason).join()).toMatch(
    /300 characters.*letters were lost.*same reference.*\{numéro\}/,
  );
  expect(lineSaying(path, "Snow").translations.fr).toEqual({ text: "Hiver", was: "Winter" });
});

test("a new column adds a language, an empty cell takes nothing away, and custom wording is safe", async () => {
  const { path, filled } = await sentOut();
  await sendBack(path, filled({ Winter: "Hiver" }));
  expect(await sendBack(path, filled({ Winter: "الشتاء" }, "Arabic [ar]"))).toMatchObject({ added: ["ar"] });
  expect(lineSaying(path, "Winter").translations).toMatchObject({ fr: { text: "Hiver" }, ar: { text: "الشتاء" } });

  const report = await sendBack(path, filled({ "What is your season?": "When?", Winter: "Wintry" }, ENGLISH));
  expect(report.refused.rows).toMatchObject([{ text: "Wintry" }]);
  expect(lineSaying(path, "When?").spot).toEqual(SEASON);
});

test("another file is refused, and says why", async () => {
  const { path } = await sentOut();
  await expect(sendBack(path, "product_id,name\n1,Tent\n")).rejects.toThrow("no Reference column");
  await expect(sendBack(path, "Reference,Words\nt1,Tent\n")).rejects.toThrow("no column in a language");
  await expect(sendBack(path, "Reference,fr,French\nt1,a,b\n")).rejects.toThrow("two columns in French");
});

test("a file may correct itself, but not what was corrected in the app since it was made", async () => {
  const { path, filled } = await sentOut();
  const french = () => lineSaying(path, "Winter").translations.fr.text;
  await sendBack(path, filled({ Winter: "Hivre" }));
  await sendBack(path, filled({ Winter: "Hiver" }));
  expect(french()).toBe("Hiver");
  translate({ path }, [{ spot: lineSaying(path, "Winter").spot, language: "fr", source: "Winter", text: "En hiver" }]);
  const { refused } = await sendBack(path, filled({ Winter: "Hiver" }));
  expect([french(), refused.rows[0].reason]).toEqual(["En hiver", expect.stringContaining("since this file was made")]);
  await sendBack(
    path,
    sheetRows(path).map((row) => (row[ENGLISH] === "Winter" ? { ...row, [FRENCH]: "L’hiver" } : row)),
  );
  expect(french()).toBe("L’hiver");
});
