/** An id without the case and leading zeros that a spreadsheet may have lost. */
export function looseId(id: string): string {
  return id.toLowerCase().replace(/^0+(?=\d+$)/, "");
}
