export const CASES_SCHEMA = `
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
`;
