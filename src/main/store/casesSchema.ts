export const CASES_SCHEMA = `
  -- The cases that she has retained. A row's number is never used again, so it can name its case.
  CREATE TABLE kept_cases (row INTEGER PRIMARY KEY AUTOINCREMENT, date TEXT NOT NULL, kept TEXT NOT NULL) STRICT;

  -- One-way codes of what she has erased, so that an older export cannot bring it back.
  CREATE TABLE erased (code TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
`;
