/** Migration n takes a project from format n - 1 to format n. Add to the end; never edit a released one. */
export const MIGRATIONS = [
  // Format 1: the shop's data, and finders.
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

  // Format 2: undo and versions, visits and sales, retained and erased cases.
  `
  -- Large parts of stored JSON, each kept once however many revisions hold it. {"$piece": hash} stands for one.
  CREATE TABLE pieces (hash TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

  -- A finder after each edit or training; the last that is not undone holds. A row with a "version" is a named copy,
  -- and stands outside that line.
  CREATE TABLE revisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    finder INTEGER NOT NULL REFERENCES finders ON DELETE CASCADE,
    label TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    version TEXT COLLATE NOCASE,
    saved TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    settings TEXT NOT NULL,
    data_revision INTEGER NOT NULL,
    curation TEXT NOT NULL,
    fit TEXT NOT NULL,
    UNIQUE (finder, version)
  ) STRICT;

  -- A finder as it was exported, so that its visits can be read whatever has become of it since.
  CREATE TABLE editions (
    row INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    finder INTEGER REFERENCES finders ON DELETE SET NULL,
    edition TEXT NOT NULL
  ) STRICT;

  -- "trail" and "finished" are those of the report with the highest "sequence". "logged": a log has the visit, and not
  -- only an order. "marked": a log says that it led to an order.
  CREATE TABLE visits (
    row INTEGER PRIMARY KEY,
    edition INTEGER NOT NULL REFERENCES editions,
    id TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    trail TEXT NOT NULL,
    finished INTEGER NOT NULL,
    logged INTEGER NOT NULL,
    marked INTEGER NOT NULL,
    UNIQUE (id, edition)
  ) STRICT;

  CREATE TABLE visit_products (
    visit INTEGER NOT NULL REFERENCES visits ON DELETE CASCADE,
    action TEXT NOT NULL,
    product INTEGER NOT NULL REFERENCES products,
    PRIMARY KEY (visit, action, product)
  ) STRICT, WITHOUT ROWID;

  -- The money side of an order, where its file had amounts or a visit. It outlives a refund, which takes the order out
  -- of "orders", and is also kept for an order of products that are not in the catalog; "order" is then null.
  -- "state" is "paid", "refunded" (in full) or "cancelled".
  CREATE TABLE sales (
    row INTEGER PRIMARY KEY,
    number TEXT NOT NULL,
    "order" INTEGER UNIQUE REFERENCES orders DEFERRABLE INITIALLY DEFERRED,
    shopper INTEGER REFERENCES shoppers,
    date TEXT,
    state TEXT NOT NULL,
    total REAL,
    refunded REAL,
    currency TEXT
  ) STRICT;
  CREATE INDEX sales_without_order ON sales (number) WHERE "order" IS NULL;

  CREATE TABLE sale_visits (
    sale INTEGER NOT NULL REFERENCES sales ON DELETE CASCADE,
    visit INTEGER NOT NULL REFERENCES visits ON DELETE CASCADE,
    PRIMARY KEY (visit, sale)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX sale_visits_by_sale ON sale_visits (sale);

  -- The cases that she has retained. A row's number is never used again, so it can name its case. One that began as a
  -- shopper's case holds what is known of that shopper, and so is erased with her.
  CREATE TABLE kept_cases (
    row INTEGER PRIMARY KEY AUTOINCREMENT,
    shopper INTEGER REFERENCES shoppers ON DELETE CASCADE,
    date TEXT NOT NULL,
    kept TEXT NOT NULL
  ) STRICT;

  -- One-way codes of what she has erased, so that an older export cannot bring it back.
  CREATE TABLE erased (code TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  -- Format 1 counted its data's revisions from 1. By the clock, no two projects share one.
  UPDATE fits SET data_revision = data_revision - (SELECT data_revision FROM shop);
  UPDATE shop SET data_revision = CAST(unixepoch('subsec') * 1000 AS INTEGER) WHERE data_revision > 0;
  UPDATE fits SET data_revision = data_revision + (SELECT data_revision FROM shop);

  -- A finder's settings, fit and last curation become its first revision, and each step gets an id.
  INSERT INTO pieces
    SELECT 'fit' || finder, json_set(fit, '$.steps',
      json((SELECT json_group_array(json_set(value, '$.id', 's' || key)) FROM json_each(fit, '$.steps'))))
    FROM fits;
  INSERT INTO revisions (finder, label, settings, data_revision, curation, fit)
    SELECT id, 'Learn the finder', settings, data_revision,
      coalesce((SELECT curation FROM curations WHERE curations.finder = id ORDER BY revision DESC), '{}'),
      json_object('$piece', 'fit' || id)
    FROM finders JOIN fits ON finder = id;
  DROP TABLE fits;
  DROP TABLE curations;
  ALTER TABLE finders DROP COLUMN settings;
  `,

  // Format 3: stored JSON has fields that an older version would drop.
  `
  ALTER TABLE variants ADD COLUMN image TEXT;
  -- Whether the shop's site shows the attribute, or null if it was imported before this was kept.
  ALTER TABLE attributes ADD COLUMN public INTEGER;

  -- A one-way code of the order or the browser that a retained case began from, so that it is erased with a guest too.
  ALTER TABLE kept_cases ADD COLUMN origin TEXT;
  `,
];
