import { filledCells } from "../../core/catalog/attribute.ts";
import type { Column } from "../../core/catalog/column.ts";
import { keyOf } from "../../core/text.ts";
import type { Role } from "./sourceFile.ts";

const COST =
  /\b(costs?|cogs|margin|marge|markup|profit|wholesale|(purchase|buy|buying|supplier|trade|min) price|ek|einkauf\w*|kosten|coût|prix d.achat|cost[eo]|inkoop\w*)\b|себестоимость|закупочн/;
const WHOSE =
  /^((your|customer|shopper|reviewer|buyer|user|contact|billing|shipping|delivery|default|home|work|kunden) ?)+/;
const PERSONAL =
  /^(((first|last|full|given|family|sur|nick|display|vor|nach) ?)?name|author|(pré)?nom|nombre|apellidos?|имя|фамилия|e ?mail( address)?|(tele|mobile ?|cell ?)?phone( number)?|mobile( number)?|tel|tel[eé]fono?|téléphone|телефон|(street ?|ip ?)?add?resse?( ?(line )?\d)?|address (zip|phone|company)|anschrift|stra(ß|ss)e|dirección|адрес|street|ip|zip( ?code)?|post(al)? ?code|plz|date of birth|birth ?(date|day)|dob|notes?)$/;
const EMAIL = /^[^\s@]+@[^\s@.]+\.[^\s@]+$/;
const IP_ADDRESS = /^\d{1,3}(\.\d{1,3}){3}$/;
const PHONE =
  /\+\d[\d ().-]{7,16}\d|(?:\(\d{3}\) ?|\b\d{3}[.-])\d{3}[ .-]\d{4}\b|\b0\d{2,4}[ /-]?\d{3,4}[ -]?\d{3,4}\b/g;
const EMAIL_IN_TEXT = /[\p{L}\d._%+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})+/gu;

/** Why a column must not become an attribute, if it must not. */
export function whyPrivate(role: Role, column: Column): string | undefined {
  if (role !== "shoppers" && isCost(column)) return "costs are private";
  return role !== "products" && isPersonal(column) ? "it is personal" : undefined;
}

export function isCost({ name }: { name: string }): boolean {
  return COST.test(keyOf(name));
}

export function isEmail(cell: string): boolean {
  return cell.includes("@") && cell.length < 255 && EMAIL.test(cell);
}

/** Takes out the email addresses and phone numbers that people write into reviews. */
export function withoutContacts(text: string): string {
  return (text.includes("@") ? text.replaceAll(EMAIL_IN_TEXT, "…") : text).replaceAll(PHONE, "…");
}

function isPersonal(column: Column): boolean {
  const key = keyOf(column.name);
  if (PERSONAL.test(key.replace(WHOSE, "")) || /^(customer|reviewer|buyer|kunde|employee)$/.test(key)) return true;
  const cells = filledCells(column);
  const contacts = cells.filter(({ cell }) => IP_ADDRESS.test(cell) || withoutContacts(cell) === "…");
  return contacts.length > cells.length / 2;
}
