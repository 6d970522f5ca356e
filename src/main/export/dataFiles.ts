import { packedExpression } from "./pack.ts";

/** The script that hands a bundle to the widget. */
export function dataScript(bundle: unknown): string {
  return `document.currentScript.finder = ${packedExpression(bundle)};\n`;
}
