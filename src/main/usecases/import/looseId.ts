/** An id without the case and leading zeros that a spreadsheet may have lost, or the ".0" that it may have added. */
export function looseId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^(\d+)\.0$/, "$1")
    .replace(/^0+(?=\d+$)/, "");
}
