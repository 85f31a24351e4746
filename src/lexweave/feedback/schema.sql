-- The newest verified text of each page that an edit was reported for. Lexicons of one edition share their pages.
-- A page that the wiki has deleted has no text, and a negative revision.
CREATE TABLE pages (
    edition TEXT NOT NULL,
    title TEXT NOT NULL,
    revision INTEGER NOT NULL,
    timestamp TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (edition, title)
);

-- Each revision that has been in `pages`, so that a generation's list of revisions can be traced to titles.
CREATE TABLE states (
    edition TEXT NOT NULL,
    revision INTEGER NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (edition, revision)
) WITHOUT ROWID;

-- The synonyms that those texts list.
CREATE TABLE listed (
    edition TEXT NOT NULL,
    title TEXT NOT NULL,
    lexicon TEXT NOT NULL,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    synonym TEXT NOT NULL,
    PRIMARY KEY (edition, title, lexicon, word, pos, synonym)
) WITHOUT ROWID;
CREATE INDEX listed_words ON listed (lexicon, word);
CREATE INDEX listed_synonyms ON listed (lexicon, synonym);

-- Every verified edit, and what it did to the page's synonyms.
CREATE TABLE edits (
    edition TEXT NOT NULL,
    revision INTEGER NOT NULL,
    title TEXT NOT NULL,
    timestamp TEXT NOT NULL,
    PRIMARY KEY (edition, revision)
) WITHOUT ROWID;
CREATE TABLE changes (
    lexicon TEXT NOT NULL,
    revision INTEGER NOT NULL,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    synonym TEXT NOT NULL,
    added INTEGER NOT NULL,
    PRIMARY KEY (lexicon, word, pos, synonym, revision)
) WITHOUT ROWID;
CREATE INDEX changes_of_edit ON changes (lexicon, revision);

-- Votes of "not a synonym". The installation and the network are pseudonyms.
CREATE TABLE votes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    lexicon TEXT NOT NULL,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    candidate TEXT NOT NULL,
    installation TEXT NOT NULL,
    network TEXT NOT NULL,
    time TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    UNIQUE (lexicon, word, pos, candidate, installation, network)
);

-- The number of distinct contributors behind each candidate's votes.
CREATE TABLE tallies (
    lexicon TEXT NOT NULL,
    word TEXT NOT NULL,
    pos TEXT NOT NULL,
    candidate TEXT NOT NULL,
    contributors INTEGER NOT NULL,
    PRIMARY KEY (lexicon, word, pos, candidate)
) WITHOUT ROWID;

-- One row: the folder's threshold, and the SHA-256 of feedback.key once there is one.
CREATE TABLE policy (threshold INTEGER NOT NULL, key_digest TEXT);

-- What is no longer suggested: words that were voted out, and words that an editor took off a page and nobody put back.
CREATE VIEW rejected AS
SELECT lexicon, word, pos, candidate FROM tallies, policy WHERE contributors >= threshold
UNION ALL
SELECT lexicon, word, pos, synonym FROM changes AS removal
WHERE NOT added
    AND NOT EXISTS (
        SELECT 1 FROM changes
        WHERE (lexicon, word, pos, synonym) = (removal.lexicon, removal.word, removal.pos, removal.synonym)
            AND revision > removal.revision
    )
    AND NOT EXISTS (
        SELECT 1 FROM listed
        WHERE (lexicon, word, pos, synonym) = (removal.lexicon, removal.word, removal.pos, removal.synonym)
    );
