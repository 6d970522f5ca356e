export const HISTORY_SCHEMA = `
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
`;
