-- A feedback.sqlite as Lexweave 0.1.0 wrote it.
BEGIN TRANSACTION;
CREATE TABLE changes (
    revision INTEGER NOT NULL REFERENCES edits,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    synonym TEXT NOT NULL,
    added INTEGER NOT NULL,
    PRIMARY KEY (revision, word, pos, synonym)
) WITHOUT ROWID;
INSERT INTO "changes" VALUES(7,'big','adjective','huge',1);
CREATE TABLE edits (
    revision INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    timestamp TEXT NOT NULL
);
INSERT INTO "edits" VALUES(7,'big','2026-01-01T00:00:00Z');
CREATE TABLE listed (
    title TEXT NOT NULL REFERENCES pages,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    synonym TEXT NOT NULL,
    PRIMARY KEY (title, word, pos, synonym)
) WITHOUT ROWID;
INSERT INTO "listed" VALUES('big','big','adjective','huge');
CREATE TABLE pages (
    title TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    timestamp TEXT NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "pages" VALUES('big',7,'2026-01-01T00:00:00Z','text');
CREATE TABLE policy (threshold INTEGER NOT NULL);
INSERT INTO "policy" VALUES(1);
CREATE TABLE tallies (
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    candidate TEXT NOT NULL,
    contributors INTEGER NOT NULL,
    PRIMARY KEY (word, pos, candidate)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('big','adjective','great',1);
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
INSERT INTO "votes" VALUES(1,'big','adjective','great','0f6888175dc1025e','04ea1ee885e2c125','2027-01-05T19:26:42Z');
CREATE INDEX listed_by_word ON listed (word);
CREATE INDEX listed_by_synonym ON listed (synonym);
CREATE VIEW rejected AS SELECT word, pos, candidate FROM tallies, policy WHERE contributors >= threshold;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('votes',2);
COMMIT;
PRAGMA user_version = 1;
