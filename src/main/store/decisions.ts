import { z } from "zod";
import { DEFAULT_WEIGHTS, PARTS } from "../../core/cases/case.ts";
import { LINE_STATES } from "../../core/ingest/status.ts";
import { TARGETS } from "../../core/publish/export/targets.ts";
import { type AttributeEdit, CHOSEN_TYPES } from "../../core/shop/edits/edit.ts";
import { NO_TAG_CHOICES, type TagChoice } from "../../core/shop/shop.ts";
import type { SizeChart } from "../../core/shop/sizes.ts";
import type { Succession } from "../../core/shop/successors.ts";
import { mappingSchema } from "../sources/files/mapping/mapping.ts";
import { withCurrentIds } from "./formerListings.ts";
import { checkStorable, checkStored, queryJson } from "./json.ts";
import type { Project } from "./project.ts";

const text = z.string();
const texts = z.array(text);
const flag = z.boolean().optional();

const attributeEdit = z.toZod<AttributeEdit>()(
  z.object({
    column: text,
    own: flag,
    name: text.optional(),
    type: z.enum(CHOSEN_TYPES).optional(),
    hidden: flag,
    merges: z.array(z.object({ from: text, into: text })),
    apart: texts,
    cells: z.array(z.object({ id: text, value: text })),
  }),
);
const sizeChart = z.toZod<SizeChart>()(
  z.object({
    type: text,
    measure: text,
    unit: text,
    rows: z.array(z.object({ below: z.number().optional(), sizes: texts })),
  }),
);
const succession = z.toZod<Succession>()(z.object({ old: text, successor: text, confirmed: z.boolean() }));
const tagChoice = z.toZod<TagChoice>()(
  z.object({
    id: text,
    name: text,
    label: text.optional(),
    banned: flag,
    into: text.optional(),
    keywords: texts.optional(),
  }),
);

/** What has been decided about the shop's data, by topic, with what holds until then. */
const TOPICS = {
  "attributes of products": z.array(attributeEdit).default([]),
  "attributes of shoppers": z.array(attributeEdit).default([]),
  /** Oldest first. */
  "attribute undo": z
    .array(z.object({ doing: text, owner: z.enum(["products", "shoppers"]), before: attributeEdit }))
    .default([]),
  /** The ids of the columns that may be public, though their source does not say so. */
  "approved columns": texts.default([]),
  "size charts": z.array(sizeChart).default([]),
  successions: z.array(succession).default([]),
  tags: z.object({ topics: z.boolean(), tags: z.array(tagChoice) }).default(NO_TAG_CHOICES),
  "case weights": z.record(z.enum(PARTS), z.number()).default(DEFAULT_WEIGHTS),
  "wish columns": texts.default([]),
  /** Whether a table of cases made the catalog. */
  "catalog is from cases": flag,
  /** Where the catalog was last read from the shop's site. */
  "shop address": text.optional(),
  /** The ids of the products that WooCommerce's cart takes, once its catalog has been imported. */
  "cart products": texts.optional(),
  "rating scale": z.tuple([z.number(), z.number()]).nullable().default(null),
  /** The column mappings that the merchandiser has confirmed, the latest first. */
  mappings: z.array(mappingSchema).default([]),
  "resolved names": z.array(z.tuple([text, text.nullable()])).default([]),
  /** What the merchandiser has said of orders' statuses that Asktree does not know, by their keys. */
  "status words": z.array(z.tuple([text, z.enum(LINE_STATES)])).default([]),
  "withdrawn reviews": texts.default([]),
  /** For the digests of emails. It is made once, and never changes. */
  salt: text.default(""),
  /** Per finder. The address goes into snippets for the shop's site, so one that the app would refuse is dropped. */
  export: z
    .object({
      to: z.enum(TARGETS).optional().catch(undefined),
      hostedAt: text
        .regex(/^https?:\/\//)
        .optional()
        .catch(undefined),
    })
    .default({}),
};

type Topic = keyof typeof TOPICS;
export type Decision<Of extends Topic> = z.infer<(typeof TOPICS)[Of]>;

const SCHEMAS: { [Of in Topic]: z.ZodType<Decisions[Of]> } = TOPICS;
type Decisions = { [Of in Topic]: Decision<Of> };

/** The keys under which a topic holds products' ids. */
const PRODUCT_IDS: Partial<Record<Topic, string[]>> = {
  "attributes of products": ["id"],
  successions: ["old", "successor"],
};

const keyOf = (topic: Topic, finder?: number) => (finder === undefined ? topic : `${topic}:${finder}`);

export function readDecision<Of extends Topic>(project: Project, topic: Of, finder?: number): Decisions[Of] {
  const stored = queryJson(project, "SELECT decision FROM decisions WHERE topic = ?", keyOf(topic, finder));
  const keys = PRODUCT_IDS[topic];
  return checkStored(SCHEMAS[topic], (keys ? withCurrentIds(project, stored, keys) : stored) ?? undefined);
}

export function saveDecision<Of extends Topic>(project: Project, topic: Of, decision: Decisions[Of], finder?: number) {
  const json = JSON.stringify(checkStorable(SCHEMAS[topic], decision));
  project.prepare("REPLACE INTO decisions VALUES (?, ?)").run(keyOf(topic, finder), json);
}

/** Marks every finder as learned from older data. By the clock, so that two files at one path never share a number. */
export function noteDataChanged(project: Project): void {
  project.prepare("UPDATE shop SET data_revision = max(data_revision + 1, ?)").run(BigInt(Date.now()));
}
