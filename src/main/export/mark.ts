/** Near the top of every exported file, so that a later export knows which files it may replace. */
export const MARK = "Written by Asktree; the next export replaces this file.";

/** In ASCII, since a script without a charset is read in the encoding of the page that loads it. */
export function markedScript(code: string): string {
  return `// ${MARK}\n${code.replaceAll(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`)}`;
}
