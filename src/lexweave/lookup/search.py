"""The index of headwords: from a word as someone types it to its entries, its completions and its near matches."""

import json
import sqlite3
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from difflib import SequenceMatcher
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexweave.errors import InputError, PublicationError

if TYPE_CHECKING:
    from lexweave.rdf.lexicon import Lexicon

INDEX_FILE = "search.sqlite"
MAX_TYPED_LENGTH = 500  # MediaWiki's titles end at 255 bytes
COMMON_WORDS = 20_000  # so few that ranking all of them under one letter takes a millisecond

_ALPHABET_SIZE = 40
_LONGEST_CORRECTED = 40
_LAST_CHARACTER = "\U0010ffff"
_APOSTROPHES = "'’‘ʼʻ`´′"
_AS_TYPED = str.maketrans(dict.fromkeys(_APOSTROPHES, "'") | {"_": " "})
_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
_FOLDED = str.maketrans(_LETTERS | {"'": ""} | dict.fromkeys("-‐‑–—", " "))

_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE words (key TEXT, word TEXT, weight INTEGER, entries TEXT, PRIMARY KEY (key, word)) WITHOUT ROWID;
CREATE TABLE common (key TEXT, word TEXT, weight INTEGER, PRIMARY KEY (key, word)) WITHOUT ROWID;
CREATE TABLE alphabet (letters TEXT);
"""


def tidy(text: str) -> str:
    """Undo what keyboards and clipboards do to a word: decomposed accents, curly apostrophes, odd spaces."""
    if not text.isascii():
        visible = (letter for letter in text if unicodedata.category(letter) not in ("Cf", "Cs"))
        text = unicodedata.normalize("NFC", "".join(visible))
    return " ".join(text.translate(_AS_TYPED).split())


def fold(text: str) -> str:
    """Give the search key of a word, which also ignores case, accents, apostrophes and hyphens.

    >>> fold("L’Œil-de-Bœuf")
    'loeil de boeuf'
    """
    key = tidied = tidy(text)
    if not key.isascii():
        key = "".join(letter for letter in unicodedata.normalize("NFKD", key) if not unicodedata.combining(letter))
    return " ".join(key.casefold().translate(_FOLDED).split()) or tidied


def write_index(generation_path: Path, lexicon: Lexicon) -> None:
    """Index the headwords. The more senses and translations a word has, the earlier it is offered."""
    import polars as pl

    uses = pl.concat([lexicon.senses["entry"], lexicon.translations["entry"]]).value_counts(name="weight")
    words = (
        lexicon.entries.join(uses, how="left", left_on="id", right_on="entry", maintain_order="left")
        .group_by("word")
        .agg(pl.col("weight").sum(), pl.col("iri").str.join("\n"))
    )
    words = words.insert_column(0, pl.Series("key", map(fold, words["word"]), pl.String)).sort("key", "word")
    common = words.top_k(COMMON_WORDS, by=["weight", "word"]).drop("iri")
    letters = Counter("".join(common["key"].sort())).most_common(_ALPHABET_SIZE)

    path = generation_path / INDEX_FILE
    path.unlink(missing_ok=True)  # it may be a hard link into another generation
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_SCHEMA)
        database.executemany("INSERT INTO words VALUES (?, ?, ?, ?)", words.iter_rows())
        database.executemany("INSERT INTO common VALUES (?, ?, ?)", common.iter_rows())
        database.execute("INSERT INTO alphabet VALUES (?)", ["".join(letter for letter, _ in letters)])


class SearchIndex:
    """A generation's index, for any number of threads."""

    def __init__(self, generation_path: Path) -> None:
        path = generation_path / INDEX_FILE
        self._lock = threading.Lock()
        try:
            self._database = sqlite3.connect(
                f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
            )
            self._alphabet: str = self._rows("SELECT letters FROM alphabet")[0][0]
        except sqlite3.Error as error:
            raise PublicationError(f"Cannot read {path} ({error}). Build the folder again.") from error

    def entries(self, word: str) -> list[str]:
        """Give the IRIs of the entries spelled exactly so."""
        rows = self._rows("SELECT word, entries FROM words WHERE key = ?", fold(word))
        return [iri for spelling, entries in rows if spelling == word for iri in entries.split("\n")]

    def spellings(self, text: str) -> list[str]:
        """Give the headwords that `text` may stand for, the most faithful first."""
        rows = self._rows("SELECT word FROM words WHERE key = ? ORDER BY weight DESC, word", _key(text))
        typed = tidy(text)

        def liberties(word: str) -> tuple[bool, ...]:
            tidied = tidy(word)
            return word != text.strip(), tidied != typed, tidied != typed.lower(), tidied.lower() != typed.lower()

        return sorted((word for (word,) in rows), key=liberties)

    def completions(self, text: str, limit: int = 10) -> list[str]:
        """Give headwords that start with `text`: its own spellings, then common words, then the rest in order."""
        key = _key(text)
        if not key:
            return []
        starting = "WHERE key >= ?1 AND key < ?2"
        bounds = key, key + _LAST_CHARACTER, limit
        rows = self._rows(f"SELECT word FROM common {starting} ORDER BY weight DESC, key LIMIT ?3", *bounds)
        rows += self._rows(f"SELECT word FROM words {starting} ORDER BY key LIMIT ?3", *bounds)
        return list(dict.fromkeys(self.spellings(text) + [word for (word,) in rows]))[:limit]

    def near_matches(self, text: str, limit: int = 5) -> list[str]:
        """Give headwords that `text` may be a misspelling of: one slip away, else similar and close in the alphabet."""
        key = _key(text)
        if not 0 < len(key) <= _LONGEST_CORRECTED:
            return []
        rows = self._rows(
            "SELECT word FROM words WHERE key IN (SELECT value FROM json_each(?)) ORDER BY weight DESC, word LIMIT ?",
            json.dumps(list(_slips(key, self._alphabet))),
            limit,
        )
        return [word for (word,) in rows] or self._similar_neighbours(key)[:limit]

    def common_words(self, limit: int) -> list[str]:
        """Give the words that have the most senses and translations."""
        return [word for (word,) in self._rows("SELECT word FROM common ORDER BY weight DESC, word LIMIT ?", limit)]

    def _similar_neighbours(self, key: str) -> list[str]:
        likeness = {
            word: SequenceMatcher(None, key, other).ratio()
            for table in ("common", "words")
            for side in ("< ? ORDER BY key DESC", "> ? ORDER BY key")
            for other, word in self._rows(f"SELECT key, word FROM {table} WHERE key {side} LIMIT 25", key)
        }
        return sorted((word for word in likeness if likeness[word] >= 0.7), key=lambda word: -likeness[word])

    def _rows(self, query: str, *parameters: str | int) -> list[Any]:
        with self._lock:
            return self._database.execute(query, parameters).fetchall()


def _key(text: str) -> str:
    if len(text) > MAX_TYPED_LENGTH:
        raise InputError(f"A word has at most {MAX_TYPED_LENGTH} characters; this one has {len(text):,}.")
    return fold(text)


def _slips(key: str, alphabet: str) -> Iterator[str]:
    """Spell `key` with one letter dropped, added, changed or swapped with the next."""
    for cut in range(len(key) + 1):
        head, tail = key[:cut], key[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in alphabet:
            yield head + letter + tail
            yield head + letter + tail[1:]
