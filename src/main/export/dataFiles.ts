import { eachArm } from "../../core/publish/export/arms.ts";
import { openingOf } from "../../core/publish/export/opening.ts";
import { PICTURE_FILE } from "../../core/finder/pictures.ts";
import type { Bundle } from "../../walk/bundle.ts";
import { escaped, type Files, scripts } from "./mark.ts";
import { FINGERPRINT, fingerprint, gzippedSize } from "./measures.ts";

/** Gzipped. The promise is 50 kB, and servers differ a little in how well they compress. */
const FIRST_SCREEN_BYTES = 49_000;

/** JSON as JavaScript that cannot end a script element. In a literal, only a computed `__proto__` is a plain key. */
export function literalOf(value: unknown): string {
  return JSON.stringify(value)
    .replaceAll("<", escaped)
    .replaceAll(/(?<=[{,])"__proto__":/g, '["__proto__"]:');
}

/** The script that hands a bundle to the widget. Where the bundle names a file `beside` it, it gives the address. */
export function dataScript(bundle: Bundle, beside: string[] = []): string {
  // A quotation mark after a backslash is within a string.
  return beside.reduce(
    (code, name) =>
      code.replaceAll(
        new RegExp(`(?<!\\\\)"${name.replaceAll(".", "\\.")}(#\\d)?"`, "g"),
        "new URL($&,document.currentScript.src).href",
      ),
    `document.currentScript.finder = ${literalOf(bundle)};\n`,
  );
}

export function isLight(script: string): boolean {
  return gzippedSize(script) <= FIRST_SCREEN_BYTES;
}

/**
 * `STEM.js`, last, after the parts that it names: the answers' pictures and, for a large finder, all but its opening.
 * A part is named by its content, so no cache and no half-done upload can pair it with another export's.
 */
export function dataFiles(whole: Bundle, stem = "finder", folder = ""): Files {
  const files: Files = {};
  const names: string[] = [];
  const addPart = (content: string | Uint8Array, ending: string) => {
    const name = `${stem}.${fingerprint(content)}.${ending}`;
    Object.assign(
      files,
      typeof content === "string" ? scripts({ [name]: content }, folder) : { [folder + name]: content },
    );
    names.push(name);
    return name;
  };
  const script = (arm: Bundle) => dataScript(arm, [...new Set(names)]);
  const first = (arm: Bundle) => scripts({ [`${stem}.js`]: script(arm) }, folder);

  // As files they load only when they are shown, and `default-src 'self'` allows them.
  const bundle = eachArm(whole, (arm) => ({
    ...arm,
    pictures: arm.pictures?.map((picture) => {
      const [, type, base64] = PICTURE_FILE.exec(picture) ?? [];
      return type ? addPart(Buffer.from(base64, "base64"), type) : picture;
    }),
  }));
  const single = first(bundle);
  if (isLight(single[`${folder}${stem}.js`])) return { ...files, ...single };

  // The opening's tracking stays as the whole is laid over it, so a shopper loads only one arm of a test.
  const opening = eachArm(bundle, (arm) => ({
    ...openingOf(arm),
    rest: addPart(script({ ...arm, tracking: undefined }), "js"),
  }));
  return { ...files, ...first(opening) };
}

/** The source of a pattern for the names of `STEM.js`'s parts. */
export function partsOf(stem: string): string {
  return String.raw`${stem}\.${FINGERPRINT}\.\w+`;
}
