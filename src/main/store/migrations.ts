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

  // Format 3: what the files said of each order, lines that match no product, and the undoing of an import.
  `
  ALTER TABLE variants ADD COLUMN image TEXT;
  ALTER TABLE variants ADD COLUMN was_price REAL;
  -- Whether the shop's site shows the attribute, or null if it was imported before this was kept.
  ALTER TABLE attributes ADD COLUMN public INTEGER;

  -- A one-way code of the order or the browser that a retained case began from, so that it is erased with a guest too.
  ALTER TABLE kept_cases ADD COLUMN origin TEXT;

  -- What a product was known by before its id, name or SKUs changed, oldest first.
  CREATE TABLE former_listings (
    row INTEGER PRIMARY KEY,
    product INTEGER NOT NULL REFERENCES products,
    listing TEXT NOT NULL,
    UNIQUE (product, listing)
  ) STRICT;

  -- Each way in which lines and reviews name a product, and what it stands for now.
  CREATE TABLE mentions (
    row INTEGER PRIMARY KEY,
    parts TEXT NOT NULL,
    product INTEGER REFERENCES products,
    variant TEXT
  ) STRICT;
  INSERT INTO mentions (row, parts, product)
    SELECT row, json_object('product_id', id), row FROM products WHERE row IN (SELECT product FROM order_lines);

  ALTER TABLE reviews ADD COLUMN mention INTEGER;

  -- The row that the email had as a shopper of its own. Its erased reviews are marked by that row.
  ALTER TABLE shopper_emails ADD COLUMN former_row INTEGER;

  CREATE TABLE unmatched_reviews (
    row INTEGER PRIMARY KEY,
    shopper INTEGER NOT NULL REFERENCES shoppers ON DELETE CASCADE,
    mention INTEGER NOT NULL,
    rating REAL,
    date TEXT,
    text TEXT
  ) STRICT;

  -- "sales" now has every order, whatever its state, which may also be "unpaid". "records" is a JSON list of what the
  -- files said of it. Its other columns, and its rows in "orders" and "order_lines", are worked out from those.
  ALTER TABLE sales ADD COLUMN records TEXT NOT NULL DEFAULT '[]';
  DROP INDEX sales_without_order;
  CREATE INDEX sales_by_number ON sales (ltrim(number, '0'));
  INSERT INTO sales (number, "order", shopper, date, state)
    SELECT iif(id GLOB '* ([2-9])', substr(id, 1, length(id) - 4), id), row, shopper, date, 'paid' FROM orders
    WHERE row NOT IN (SELECT "order" FROM sales WHERE "order" NOT NULL);

  CREATE INDEX undone_by_number ON undone_orders (id);
  INSERT INTO sales (number, date, state)
    SELECT DISTINCT id, date, 'cancelled' FROM undone_orders WHERE NOT EXISTS (
      SELECT 1 FROM sales WHERE ltrim(number, '0') = ltrim(id, '0') AND "order" IS NULL
        AND coalesce(abs(julianday(sales.date) - julianday(undone_orders.date)), 0) <= 1);
  UPDATE sales SET records = json_array(json_patch(
    json_object('date', date, 'total', total, 'refunded', iif(state = 'paid', refunded, NULL), 'currency', currency,
      'lines', json((SELECT json_group_array(json_object('mention', product, 'quantity', quantity, 'price', NULL, 'state', 'paid'))
                     FROM order_lines WHERE order_lines."order" = sales."order"))),
    json_object('migrated', json('true'), 'state', CASE
      WHEN state = 'paid' THEN 'paid'
      WHEN number IN (SELECT id FROM undone_orders) THEN iif(state = 'refunded', 'returned', 'cancelled') END)));
  DROP TABLE undone_orders;

  -- The latest import, while it can be undone. "last_keys" has each table's highest key from before it.
  CREATE TABLE last_import (only INTEGER PRIMARY KEY CHECK (only = 1), files TEXT NOT NULL, last_keys TEXT NOT NULL) STRICT;

  -- The rows up to those keys that it changed, as they were. "cells" is null for one that it added.
  CREATE TABLE overwritten (
    name TEXT NOT NULL,
    key TEXT NOT NULL,
    cells TEXT,
    UNIQUE (name, key)
  ) STRICT;

  -- What was worked out from the shop's text, by a digest of all that it rests on. Any row can be worked out again.
  CREATE TABLE readings (
    key TEXT PRIMARY KEY,
    finder INTEGER NOT NULL REFERENCES finders ON DELETE CASCADE,
    value BLOB NOT NULL
  ) STRICT;
  `,
];
