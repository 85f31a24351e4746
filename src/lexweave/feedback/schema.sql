-- The newest verified text of each page that an edit was reported for.
CREATE TABLE pages (
    title TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    timestamp TEXT NOT NULL,
    text TEXT NOT NULL
);

-- The synonyms that those texts list.
CREATE TABLE listed (
    title TEXT NOT NULL REFERENCES pages,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    synonym TEXT NOT NULL,
    PRIMARY KEY (title, word, pos, synonym)
) WITHOUT ROWID;
CREATE INDEX listed_by_word ON listed (word);
CREATE INDEX listed_by_synonym ON listed (synonym);

-- Every verified edit, and what it did to the page's synonyms.
CREATE TABLE edits (
    revision INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    timestamp TEXT NOT NULL
);
CREATE TABLE changes (
    revision INTEGER NOT NULL REFERENCES edits,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    synonym TEXT NOT NULL,
    added INTEGER NOT NULL,
    PRIMARY KEY (revision, word, pos, synonym)
) WITHOUT ROWID;

-- Votes of "not a synonym". The installation and the network are pseudonyms.
CREATE TABLE votes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    candidate TEXT NOT NULL,
    installation TEXT NOT NULL,
    network TEXT NOT NULL,
    time TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    UNIQUE (word, pos, candidate, installation, network)
);

-- The number of distinct contributors behind each candidate's votes.
CREATE TABLE tallies (
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    candidate TEXT NOT NULL,
    contributors INTEGER NOT NULL,
    PRIMARY KEY (word, pos, candidate)
) WITHOUT ROWID;

-- One row, so that a server, a refresh and `show` all apply the same threshold.
CREATE TABLE policy (threshold INTEGER NOT NULL);

CREATE VIEW rejected AS SELECT word, pos, candidate FROM tallies, policy WHERE contributors >= threshold;
