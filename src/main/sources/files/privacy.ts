import { filledCells } from "../../../core/shop/attribute.ts";
import type { Column } from "../../../core/shop/column.ts";
import { keyOf } from "../../../core/lib/text.ts";
import type { Role } from "./sourceFile.ts";

const COST =
  /\b((unit|item)?costs?(price)?|cogs?|margins?|marge|mark ?up|profit|wholesale|(purchas(e|ing)|buy|buying|supplier|vendor|dealer|landed|trade|min) ?price|price paid|ek|einkauf\w*|kosten|coût|prix d.achat|cost[eo]|inkoop\w*)\b|себестоимость|закупочн/;
/** Words before or after a detail that only say whose or which it is: "Default Address Zip", "Name of customer". */
const WHOSE =
  /^((what is|what.s|please|enter|your|customer|client|member|guest|recipient|account|shopper|reviewer|author|buyer|user|contact|billing|bill to|shipping|ship to|delivery|postal address|default|home|work|primary|kunden)('s)? ?)+| (of )?(the )?(customer|client|buyer|shopper|billing|shipping|optional|required)$/g;
const PERSONAL =
  /^(address )?(((first|middle|last|full|given|family|sur|fore|nick|display|vor|nach) ?)?name|(pré)?nom|nombre|apellidos?|имя|фамилия|e ?mail( address)?|(tele|mobile ?|cell ?)?phone( (number|no))?|mobile( (number|no))?|tel|tel[eé]fono?|telefonnummer|téléphone|телефон|(street ?|ip ?|full |mailing )?add?ress?e?|address company|anschrift|stra(ß|ss)e|hausnummer|house number|dirección|адрес|street|ip|zip( ?code)?|post(al)? ?code|plz|date of birth|birth ?(date|day)|dob|geburtsdatum|password( hash)?|iban|card number|notes?)( ?(line )?\d)?$/;
const EMAIL = /^[^\s@]+@[^\s@.]+\.[^\s@]+$/;
const IP_ADDRESS = /^\d{1,3}(\.\d{1,3}){3}$/;
const PHONE =
  /\+\d[\d ().-]{7,16}\d|(?:\(\d{3}\) ?|\b\d{3}[.-])\d{3}[ .-]\d{4}\b|\b0\d{2,4}[ /-]?\d{3,4}[ -]?\d{3,4}\b/g;
const EMAIL_IN_TEXT = /[\p{L}\d._%+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})+/gu;

/** Why a column must not become an attribute, if it must not. */
export function whyPrivate(role: Role, column: Column): string | undefined {
  if (role !== "shoppers" && isCost(column)) return "costs are private";
  const isPersonal =
    role === "products" ? isAboutBuyer(column) : isPersonalHeader(column.name) || mostly(column, isContact);
  return isPersonal ? "it is personal" : undefined;
}

export function isCost({ name }: { name: string }): boolean {
  return COST.test(wordsOf(name));
}

function isEmail(cell: string): boolean {
  return cell.includes("@") && cell.length < 255 && EMAIL.test(cell);
}

/** The address in a cell such as `Pat <pat@example.com>`, in lower case. */
export function emailIn(cell: string): string | undefined {
  if (!cell.includes("@")) return undefined;
  return (isEmail(cell) && !/[<:]/.test(cell) ? cell : cell.match(EMAIL_IN_TEXT)?.[0])?.toLowerCase();
}

/** Takes out the email addresses and phone numbers that people write into reviews. */
export function withoutContacts(text: string): string {
  return (text.includes("@") ? text.replaceAll(EMAIL_IN_TEXT, "…") : text).replaceAll(PHONE, "…");
}

/** Takes out the name that a reviewer signs with. Only capitalised words count, so a review by Will keeps "will". */
export function withoutName(text: string, name: string): string {
  const parts = name.match(/\p{L}{2,}/gu)?.map((part) => part[0].toUpperCase() + part.slice(1).toLowerCase()) ?? [];
  if (!parts.some((part) => text.includes(part))) return text;
  return text.replaceAll(/\p{L}+/gu, (word) => (parts.includes(word) ? "…" : word));
}

export function isNameHeader(header: string): boolean {
  return isPersonalHeader(header) && /name|nom|имя|^(customer|reviewer|author|buyer)$/.test(wordsOf(header));
}

export function isContact(cell: string): boolean {
  return IP_ADDRESS.test(cell) || withoutContacts(cell) === "…";
}

export function isPersonalHeader(header: string): boolean {
  const words = wordsOf(header);
  // On their own these name a person, whereas "Member" or "Work" heads a plain fact.
  if (/^(customer|client|reviewer|author|buyer|recipient|kunde|employee)$/.test(words)) return true;
  return PERSONAL.test(words.replaceAll(WHOSE, ""));
}

/** A product has a name of its own, so only a header that says whose it is counts. */
function isAboutBuyer(column: Column): boolean {
  return (
    (/\b(customer|buyer|billing)\b./.test(wordsOf(column.name)) && isPersonalHeader(column.name)) ||
    mostly(column, isEmail)
  );
}

function mostly(column: Column, test: (cell: string) => boolean): boolean {
  const cells = filledCells(column);
  return cells.filter(({ cell }) => test(cell)).length > cells.length / 2;
}

/** "UnitCost", "unit.cost" and "Unit cost:" are all "unit cost". */
function wordsOf(header: string): string {
  return keyOf(header.replaceAll(/(?<=\p{Ll})(?=\p{Lu})|[.:*#?()]/gu, " "));
}
