import { CASES_SCHEMA } from "./casesSchema.ts";
import { HISTORY_SCHEMA } from "./historySchema.ts";
import { VISITS_SCHEMA } from "./visitsSchema.ts";

/** Migration n takes a project from format n - 1 to format n. Add to the end; never edit a released one. */
export const MIGRATIONS = [
  `
  CREATE TABLE shop (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    made_up INTEGER NOT NULL DEFAULT 0,
    currency TEXT NOT NULL DEFAULT '{"before":"","after":""}',
    data_revision INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  INSERT INTO shop (only) VALUES (1);

  CREATE TABLE products (
    row INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    url TEXT,
    image TEXT
  ) STRICT;

  CREATE TABLE variants (
    product INTEGER NOT NULL REFERENCES products,
    id TEXT NOT NULL,
    sku TEXT,
    options TEXT NOT NULL,
    price REAL,
    in_stock INTEGER,
    PRIMARY KEY (product, id)
  ) STRICT;

  CREATE TABLE shoppers (row INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE) STRICT;

  -- The salted code of an email, for a shopper who also has an id of the shop's.
  CREATE TABLE shopper_emails (code TEXT PRIMARY KEY, shopper INTEGER NOT NULL REFERENCES shoppers) STRICT, WITHOUT ROWID;

  -- A whole column to a row, because training reads columns. "codes" holds a little-endian 32-bit integer for each
  -- "row" of the owner: an index into the JSON array "cells".
  CREATE TABLE attributes (
    owner TEXT NOT NULL CHECK (owner IN ('products', 'shoppers')),
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    cells TEXT NOT NULL,
    codes BLOB NOT NULL,
    -- "spec", "audience" or "words", where it was worked out from the products' own words.
    derived TEXT,
    UNIQUE (owner, key)
  ) STRICT;

  CREATE TABLE reviews (
    row INTEGER PRIMARY KEY,
    shopper INTEGER NOT NULL REFERENCES shoppers,
    product INTEGER NOT NULL REFERENCES products,
    rating REAL,
    date TEXT,
    text TEXT
  ) STRICT;

  -- Where two systems have used one number, the later order's id is the number and " (2)".
  CREATE TABLE orders (
    row INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    shopper INTEGER REFERENCES shoppers,
    date TEXT
  ) STRICT;

  CREATE TABLE order_lines (
    "order" INTEGER NOT NULL REFERENCES orders,
    product INTEGER NOT NULL REFERENCES products,
    quantity REAL NOT NULL,
    PRIMARY KEY ("order", product)
  ) STRICT, WITHOUT ROWID;

  -- Orders that were cancelled or refunded, so that an older export cannot bring them back.
  CREATE TABLE undone_orders (id TEXT NOT NULL, date TEXT) STRICT;

  -- What she decided about the shop's data, for all of its finders: one JSON value per topic.
  CREATE TABLE decisions (topic TEXT PRIMARY KEY, decision TEXT NOT NULL) STRICT;

  CREATE TABLE finders (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    settings TEXT NOT NULL
  ) STRICT;

  -- What she decided: each edit adds a row, and the last one holds.
  CREATE TABLE curations (
    revision INTEGER PRIMARY KEY,
    finder INTEGER NOT NULL REFERENCES finders,
    curation TEXT NOT NULL
  ) STRICT;

  -- What was learned: training replaces it.
  CREATE TABLE fits (
    finder INTEGER PRIMARY KEY REFERENCES finders,
    data_revision INTEGER NOT NULL,
    fit TEXT NOT NULL
  ) STRICT;
  `,
  HISTORY_SCHEMA + VISITS_SCHEMA + CASES_SCHEMA,
];
