import { armsOf, eachArm } from "../../core/publish/export/arms.ts";
import { inParts } from "../../core/publish/parts/inParts.ts";
import { PICTURE_FILE } from "../../core/finder/pictures.ts";
import { sum } from "../../core/lib/numbers.ts";
import type { Bundle } from "../../walk/bundle.ts";
import type { Part } from "../../walk/parts.ts";
import { start } from "../../walk/walk.ts";
import { escaped, type Files, scripts } from "./mark.ts";
import { FINGERPRINT, fingerprint, portableGzippedSize } from "./measures.ts";

/** Gzipped. The promise is 50 kB, and servers differ a little in how well they compress. */
const FIRST_SCREEN_BYTES = 49_000;
/** Gzipped, of the whole finder. A companion from another branch costs a part, but smaller ones make many files. */
const PART_BYTES = 16_000;

/** JSON as JavaScript that cannot end a script element. In a literal, only a computed `__proto__` is a plain key. */
export function literalOf(value: unknown): string {
  return JSON.stringify(value)
    .replaceAll("<", escaped)
    .replaceAll(/(?<=[{,])"__proto__":/g, '["__proto__"]:');
}

/** The script that hands data to the widget. Where the data names a file `beside` it, it gives the address. */
export function dataScript(data: Bundle | Part, beside = new Set<string>()): string {
  // A quotation mark after a backslash is within a string.
  return `document.currentScript.finder = ${literalOf(data)};\n`.replaceAll(
    new RegExp(String.raw`(?<!\\)"(${partsOf(String.raw`[\w-]+`)})(?:#\d)?"`, "g"),
    (written, name) => (beside.has(name) ? `new URL(${written},document.currentScript.src).href` : written),
  );
}

/** A large finder as its first file has it, and any other as it is. A shopper loads parts of only one side of a test. */
export function served(bundle: Bundle, save: (part: Part) => string, partBytes = PART_BYTES): Bundle {
  const bytes = portableGzippedSize(dataScript(bundle));
  if (bytes <= FIRST_SCREEN_BYTES) return bundle;
  const size = Math.ceil((partBytes / bytes) * sum(armsOf(bundle).map(({ products }) => products.length)));
  return eachArm(bundle, (arm) => (start(arm).pending[0] ? inParts(arm, size, save) : arm));
}

/**
 * `STEM.js`, last, after the files that it names: the answers' pictures and a large finder's parts.
 * Those are named by their content, so no cache and no half-done upload can pair one with another export's.
 */
export function dataFiles(whole: Bundle, stem = "finder", folder = ""): Files {
  const files: Files = {};
  const names = new Set<string>();
  const add = (content: string | Uint8Array, ending: string) => {
    const name = `${stem}.${fingerprint(content)}.${ending}`;
    Object.assign(
      files,
      typeof content === "string" ? scripts({ [name]: content }, folder) : { [folder + name]: content },
    );
    names.add(name);
    return name;
  };

  // As files they load only when they are shown, and `default-src 'self'` allows them.
  const bundle = eachArm(whole, (arm) => ({
    ...arm,
    pictures: arm.pictures?.map((picture) => {
      const [, type, base64] = PICTURE_FILE.exec(picture) ?? [];
      return type ? add(Buffer.from(base64, "base64"), type) : picture;
    }),
  }));
  const first = served(bundle, (part) => add(dataScript(part, names), "js"));
  return { ...files, ...scripts({ [`${stem}.js`]: dataScript(first, names) }, folder) };
}

/** The source of a pattern for the names of `STEM.js`'s parts. */
export function partsOf(stem: string): string {
  return String.raw`${stem}\.${FINGERPRINT}\.\w+`;
}
