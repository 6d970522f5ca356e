import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fontFamily, hexColour } from "../../src/core/finder/appearance.ts";
import { contrast, contrastChecks, readable } from "../../src/core/publish/look/contrast.ts";
import { folderAddress, secureAddress, webAddress } from "../../src/core/lib/addresses.ts";
import { DEFAULT_LOOK } from "../../src/walk/look.ts";

const passes = (palette) => contrastChecks(palette).every((check) => check.passes);

test("contrast is WCAG's", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect([contrast("#767676", "#ffffff") > 4.5, contrast("#ffffff", "#777777") > 4.5]).toEqual([true, false]);
  expect(passes(DEFAULT_LOOK)).toBe(true);
});

test("the fix makes any palette readable, and leaves a readable one alone", async () => {
  const colour = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, "0")}`);
  await fc.assert(
    fc.property(fc.record({ accent: colour, text: colour, background: colour }), (palette) => {
      const fixed = readable(palette);
      expect(passes(fixed)).toBe(true);
      expect(readable(fixed)).toEqual(fixed);
    }),
  );
  const { background, text } = DEFAULT_LOOK;
  expect(readable({ ...DEFAULT_LOOK, accent: "#ff9900" })).toEqual({
    background,
    text,
    accent: expect.stringMatching(/^#[9a]...00$/),
  });
});

test("only colours and font names reach CSS", () => {
  expect(["F90", "#0B7261"].map(hexColour)).toEqual(["#ff9900", "#0b7261"]);
  expect(fontFamily("font-family: 'Source Sans 3', メイリオ, sans-serif;")).toBe(
    '"Source Sans 3", "メイリオ", sans-serif',
  );
  for (const typed of ["red;x", "a}b{", "url(x)", 'a"b', "a\\", "</style>", "a,,b"]) {
    expect(() => fontFamily(typed)).toThrow("font's name");
    expect(() => hexColour(typed)).toThrow("Write a colour");
  }
});

test("only web addresses reach a link", () => {
  expect(["shop.example/a b", "//shop.example", "/contact"].map(secureAddress)).toEqual([
    "https://shop.example/a%20b",
    "https://shop.example/",
    "/contact",
  ]);
  for (const typed of [
    "javascript:alert(1)",
    "java\nscript:alert(1)",
    "data:text/html,x",
    "/\\shop.example",
    "my shop",
    "",
  ])
    expect(() => secureAddress(typed)).toThrow("not a web address");
  expect(() => secureAddress("http://shop.example")).toThrow("https://");
  expect(() => webAddress("https://me:secret@shop.example")).toThrow("password");
  expect(["shop.example/en", " https://shop.example/en/index.html"].map(folderAddress)).toEqual(
    Array(2).fill("https://shop.example/en/"),
  );
});
