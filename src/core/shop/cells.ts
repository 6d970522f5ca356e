import type { Unit } from "../../walk/amount.ts";
import { keyOf } from "../lib/text.ts";

const YES = new Set(["yes", "y", "true", "ja", "oui", "sí", "si", "wahr", "vrai"]);
const NO = new Set(["no", "n", "false", "nein", "non", "nee", "falsch", "faux"]);
const SPREADSHEET_ERRORS = ["#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"];
const UNKNOWN = new Set(["", "?", "-", "n/a", "null", "not sure", ...SPREADSHEET_ERRORS]);

/** A number with a decimal point and no grouping. A leading zero marks a code, such as a postcode. */
const AMOUNT = /^(-?)([A-Z]{0,2}\p{Sc}|[A-Z]{3} )?((?:0|[1-9]\d*)(?:\.\d+)?)( ?[\p{L}\p{Sc}%°"][\p{L}/²³]{0,9})?$/u;

export function isUnknown(cell: string): boolean {
  // Scripts write NaN for no value. Its case counts, since NAN is a brand.
  return UNKNOWN.has(cell.toLowerCase()) || cell === "NaN" || cell === "nan";
}

export function readYesNo(cell: string): boolean | undefined {
  const key = keyOf(cell);
  if (YES.has(key) || key === "1") return true;
  return NO.has(key) || key === "0" ? false : undefined;
}

export function readAmount(cell: string): { amount: number; unit: Unit } | undefined {
  const match = AMOUNT.exec(cell);
  if (!match) return undefined;
  const [, sign, before = "", digits, after = ""] = match;
  return { amount: Number(sign + digits), unit: { before, after } };
}

export function readNumber(cell: string): number | undefined {
  return readAmount(cell)?.amount;
}

export function readList(cell: string): string[] {
  return cell
    .split("|")
    .map((item) => item.trim())
    .filter((item) => !isUnknown(item));
}
