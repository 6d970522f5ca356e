import { z } from "zod";
import { isSale, LINE_STATES } from "./status.ts";

const state = z.enum(LINE_STATES);
const amount = z.number().nullable();

/** A negative quantity is a return. `mention` stands for the words by which the line names its product. */
const lineSchema = z.object({ mention: z.int(), quantity: z.number(), price: amount, state });

export const orderRecordSchema = z.object({
  date: z.string().nullable(),
  total: amount,
  refunded: amount,
  currency: z.string().nullable(),
  lines: z.array(lineSchema),
  /** Said of the whole order, and so also of lines that this file lacks. */
  state: state.optional(),
  /** The merchandiser chose another record's quantities and total. */
  overruled: z.boolean().optional(),
  /** What format 2 had made of the order. It gives way to a file's own word. */
  migrated: z.boolean().optional(),
});

/** What one file says of one order on one day. It may have only some of the order's lines. */
export type OrderRecord = z.infer<typeof orderRecordSchema>;
export type OrderLine = z.infer<typeof lineSchema>;

/** What each mention stands for today: a product's row, and one of its variants where that is plain. */
export type Matches = (mention: number) => { product: number | null; variant: string | null };

export function soldIn({ lines }: OrderRecord): OrderLine[] {
  return lines.filter((line) => line.quantity > 0 && isSale(line.state));
}

/** It tells only of goods that came back, so its date may be that of the return. */
export function isReturn(record: OrderRecord): boolean {
  return !record.state && record.lines.every((line) => line.quantity < 0 || line.state === "returned");
}

/** Tells an order's lines apart: by product and, if every line of that product names one, by variant. */
export function lineKeys(records: OrderRecord[], matches: Matches): (line: OrderLine) => string {
  const matched = records.flatMap(({ lines }) => lines.map(({ mention }) => matches(mention)));
  const vague = new Set(matched.filter(({ variant }) => variant === null).map(({ product }) => product));
  return ({ mention }) => {
    const { product, variant } = matches(mention);
    return product === null ? `? ${mention}` : `${product} ${vague.has(product) ? "" : variant}`;
  };
}

/** Whether it sells a product that the `stored` records lack, and lacks one of theirs: the order was cut in two, or edited. */
export function isJoined(record: OrderRecord, stored: OrderRecord[], matches: Matches): boolean {
  const [given, known] = [[record], stored.filter(({ migrated }) => !migrated)].map(
    (records) => new Set(records.flatMap(soldIn).flatMap(({ mention }) => matches(mention).product ?? [])),
  );
  return record.total === null && !given.isSubsetOf(known) && !known.isSubsetOf(given);
}
