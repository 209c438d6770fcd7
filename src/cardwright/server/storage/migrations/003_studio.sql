CREATE TABLE card_sets (
    id TEXT PRIMARY KEY,  -- whoever knows it may change the set
    game TEXT NOT NULL
);

CREATE TABLE card_versions (
    set_id TEXT NOT NULL REFERENCES card_sets (id),
    number INTEGER NOT NULL,
    summary TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    draft BLOB NOT NULL,  -- JSON, compressed with zlib: the sheet, and what the reader said of it
    upload BLOB,          -- the file that it came from, if it did
    PRIMARY KEY (set_id, number)
);

CREATE TABLE card_reports (
    id TEXT PRIMARY KEY,
    set_id TEXT NOT NULL REFERENCES card_sets (id),
    title TEXT NOT NULL,
    page BLOB NOT NULL  -- HTML, compressed with zlib
);

CREATE INDEX card_reports_of ON card_reports (set_id);
