CREATE TABLE pictures (
    id TEXT PRIMARY KEY,  -- a hash of its data and an ending, as in its address
    data BLOB NOT NULL    -- WebP, written by the server
);

CREATE TABLE picture_lists (
    owner TEXT PRIMARY KEY,  -- what keeps these pictures, such as a table's id
    pictures TEXT NOT NULL   -- JSON: a picture's id for each cell of the art column that has one
);
