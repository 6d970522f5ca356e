import { filledCells } from "../../core/catalog/attribute.ts";
import type { Column } from "../../core/catalog/column.ts";
import { keyOf } from "../../core/text.ts";

const COST = /\b(costs?|cogs|margin|markup|profit|wholesale|(purchase|buy|supplier) price)\b/;
const WHOSE = /^((customer|shopper|reviewer|contact|billing|shipping|default|home|work) ?)+/;
const PERSONAL =
  /^(((first|last|full|given|family|user|sur) ?)?name|e ?mail( address)?|(tele|mobile ?|cell ?)?phone( number)?|mobile( number)?|(street ?|ip ?)?address( ?(line )?\d)?|street|ip|zip( ?code)?|post(al)? ?code|date of birth|birth ?(date|day)|dob)$/;
const EMAIL = /^[^\s@]+@[^\s@.]+\.[^\s@]+$/;

export function isCost({ name }: Column): boolean {
  return COST.test(keyOf(name));
}

export function isPersonal(column: Column): boolean {
  if (PERSONAL.test(keyOf(column.name).replace(WHOSE, ""))) return true;
  const cells = filledCells(column);
  return cells.filter(({ cell }) => EMAIL.test(cell)).length > cells.length / 2;
}
