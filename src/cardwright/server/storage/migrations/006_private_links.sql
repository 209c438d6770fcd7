-- What one person's browsers remember, sealed with a key that only their link holds.
CREATE TABLE private_links (
    id TEXT PRIMARY KEY,      -- the hash of its key
    format INTEGER NOT NULL,  -- of `sealed`
    sealed BLOB NOT NULL,
    touched INTEGER NOT NULL  -- when it was last used, to the day, in Unix seconds
);
