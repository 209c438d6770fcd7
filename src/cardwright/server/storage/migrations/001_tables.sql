CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    opening TEXT NOT NULL,  -- a record with no history: seed, options and the whole card set
    seats TEXT NOT NULL,    -- JSON, one object a seat
    created TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);

CREATE TABLE deeds (
    table_id TEXT NOT NULL REFERENCES tables (id),
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,         -- JSON, as in a record's history
    automatic INTEGER NOT NULL,  -- the table made it for a person who had no choice
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
