export const VISITS_SCHEMA = `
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
`;
