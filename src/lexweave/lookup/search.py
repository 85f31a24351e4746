"""The index of all lexicons' words: from a word as someone types it to its entries, completions and near matches."""

import json
import math
import sqlite3
import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote

from lexweave.errors import InputError, PublicationError
from lexweave.lookup.spelling import fold, skeleton, spoken, tidy

if TYPE_CHECKING:
    from lexweave.rdf.shelf import Shelved

INDEX_FILE = "search.sqlite"
MAX_TYPED_LENGTH = 500  # MediaWiki's titles end at 255 bytes

_LONGEST_CORRECTED = 40
_SHORTEST_HEARD = 4  # fewer letters sound like too much
_LAST_CHARACTER = "\U0010ffff"
_LATIN = "abcdefghijklmnopqrstuvwxyz "
_CONSONANTS = "bdfgklmnprst"
_COMMON = "weight >= 16"
_FAME = 0.14  # what ten times the weight is worth is 2.3 times this, in slips of the hand

# `spelling` is "" where it equals the key. `entries` holds IRIs without the namespace, or else whole after "<".
# `meant` is the right spelling of a word that is only a misspelling. A `paged` form was read from its own page.
_TABLES = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS lexicons (lexicon INTEGER PRIMARY KEY, name TEXT UNIQUE, namespace TEXT);
CREATE TABLE IF NOT EXISTS words (
    key TEXT, lexicon INTEGER, spelling TEXT, weight INTEGER, entries TEXT, meant TEXT, sound TEXT,
    PRIMARY KEY (key, lexicon, spelling)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS forms (
    key TEXT, lexicon INTEGER, spelling TEXT, lemma TEXT, paged INTEGER,
    PRIMARY KEY (key, lexicon, spelling, lemma, paged)
) WITHOUT ROWID;
"""
_INDEXES = (
    "CREATE INDEX IF NOT EXISTS sounds ON words (sound, weight)",
    f"CREATE INDEX IF NOT EXISTS common ON words (key, weight, meant, sound) WHERE {_COMMON}",
    f"CREATE INDEX IF NOT EXISTS common_sounds ON words (sound, weight, meant) WHERE {_COMMON}",
)
_WORD = "iif(spelling = '', key, spelling)"
_ANY_OF = "IN (SELECT value FROM json_each(?))"


def write_index(
    path: Path,
    old: Path | None,
    changed: Sequence[Shelved],
    removed: Collection[str],
    words: Collection[str] | None = None,
) -> None:
    """Write the index `path`: that of `old`, with the lexicons `changed` anew and without those `removed`.

    With `words`, only their rows of the changed lexicons are replaced.
    """
    from lexweave.lookup.index_rows import index_rows

    path.unlink(missing_ok=True)  # it may be a hard link into another generation
    if old:
        old.copy(path)
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(_TABLES)
        _forget(database, [*removed, *(shelved.name for shelved in changed if words is None)])
        shelf = {}
        for shelved in changed:
            row = shelved.name, shelved.iris.namespace
            database.execute("INSERT OR IGNORE INTO lexicons (name, namespace) VALUES (?, ?)", row)
            shelf[database.execute("SELECT lexicon FROM lexicons WHERE name = ?", row[:1]).fetchone()[0]] = shelved
        if words is not None:
            _forget_words(database, list(shelf), words)
        if shelf:
            headwords, forms = index_rows(shelf, words)
            database.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?)", headwords.iter_rows())
            database.executemany("INSERT INTO forms VALUES (?, ?, ?, ?, ?)", forms.iter_rows())
        for statement in _INDEXES:
            database.execute(statement)


def _forget(database: sqlite3.Connection, names: list[str]) -> None:
    rows = database.execute(f"DELETE FROM lexicons WHERE name {_ANY_OF} RETURNING lexicon", [json.dumps(names)])
    if numbers := [number for (number,) in rows]:
        for table in ("words", "forms"):
            database.execute(f"DELETE FROM {table} WHERE lexicon {_ANY_OF}", [json.dumps(numbers)])


def _forget_words(database: sqlite3.Connection, lexicons: list[int], words: Collection[str]) -> None:
    ours, keys, spellings = map(json.dumps, (lexicons, list(map(fold, words)), list(words)))
    own_rows = f"key {_ANY_OF} AND lexicon {_ANY_OF} AND {_WORD} {_ANY_OF}"
    database.execute(f"DELETE FROM words WHERE {own_rows}", [keys, ours, spellings])
    database.execute(f"DELETE FROM forms WHERE paged AND {own_rows}", [keys, ours, spellings])
    database.execute(f"DELETE FROM forms WHERE NOT paged AND lemma {_ANY_OF} AND lexicon {_ANY_OF}", [spellings, ours])


class _Row(NamedTuple):
    key: str
    word: str
    weight: int
    meant: str
    sound: str


class SearchIndex:
    """A generation's index, for any number of threads. A `lexicon` narrows a search to the one of that name."""

    def __init__(self, generation_path: Path) -> None:
        self._path = generation_path / INDEX_FILE
        self._lock = threading.Lock()
        try:
            address = (
                f"file://{quote(bytes(self._path.absolute()))}?mode=ro&immutable=1"  # `as_uri` loads an HTTP client
            )
            self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise self._damaged(error) from error
        rows = self._rows("SELECT lexicon, name, namespace FROM lexicons")
        self._lexicons = {number: (name, namespace) for number, name, namespace in rows}
        self._numbers = {name: number for number, name, _ in rows}

    def close(self) -> None:
        """Let go of the file."""
        self._database.close()

    def entries(self, word: str, lexicon: str | None = None) -> dict[str, list[str]]:
        """Give the IRIs of the entries spelled exactly so, by lexicon. The richest is first."""
        query = f"SELECT lexicon, entries FROM words WHERE key = ? AND {_WORD} = ? {self._only(lexicon)}"
        found = {}
        for number, names in self._rows(f"{query} ORDER BY weight DESC, lexicon", fold(word), _storable(word)):
            name, namespace = self._lexicons[number]
            found[name] = [iri[1:] if iri[0] == "<" else namespace + iri for iri in names.split(" ")]
        return found

    def known(self, words: list[str], lexicon: str | None = None) -> set[str]:
        """Give those of `words` that are headwords, spelled exactly so."""
        query = f"SELECT {_WORD} FROM words WHERE key {_ANY_OF} {self._only(lexicon)}"
        return {word for (word,) in self._rows(query, json.dumps(list(map(fold, words))))}.intersection(words)

    def spellings(self, text: str, lexicon: str | None = None) -> list[str]:
        """Give the headwords that `text` may stand for, the most faithful first."""
        rows = self._words("key = ?", lexicon, "ORDER BY weight DESC, spelling", _key(text))
        return _unique(sorted((row.word for row in rows), key=lambda word: _liberties(text, word)))

    def lemmas(self, text: str, lexicon: str | None = None) -> list[tuple[str, str, str]]:
        """Give each form that `text` may stand for, the most faithful first, with its lemma and that one's lexicon."""
        query = f"SELECT DISTINCT {_WORD}, lemma, lexicon FROM forms WHERE key = ? {self._only(lexicon)}"
        weighed = [
            (_liberties(text, form), -row.weight, form, lemma, name)
            for form, lemma, number in self._rows(query, _key(text))
            for name in self._lexicons[number][:1]
            for row in self._words(f"key = ? AND {_WORD} = ?", name, "", fold(lemma), lemma)
        ]
        return [found[2:] for found in sorted(weighed)]

    def headwords(self, text: str, lexicon: str | None = None) -> list[str]:
        """Give the headwords that `text` is a spelling or a form of, the most faithful first."""
        found = [(word, word) for word in self.spellings(text, lexicon)]
        found += [(form, lemma) for form, lemma, _ in self.lemmas(text, lexicon)]
        return _unique(word for _, word in sorted(found, key=lambda pair: _liberties(text, pair[0])))

    def completions(self, text: str, limit: int = 10, lexicon: str | None = None) -> list[str]:
        """Give what `text` stands for, and then the headwords that start so or sound so, common ones first."""
        key = _key(text)
        if not key:
            return []
        exact = self.headwords(text, lexicon)
        right = {row.word: row.meant for row in self._words("key = ?", lexicon, "ORDER BY weight", key)}
        bounds = key, key + _LAST_CHARACTER
        common = self._words(
            f"key BETWEEN ? AND ? AND {_COMMON}", lexicon, f"ORDER BY weight DESC LIMIT {limit}", *bounds
        )
        rest = self._words("key BETWEEN ? AND ?", lexicon, "ORDER BY key LIMIT ?", *bounds, 20 * limit)
        rest.sort(key=lambda row: -row.weight)
        words = [right.get(word) or word for word in exact] + exact + [row.word for row in common]
        if len(words) < limit and len(key) >= _SHORTEST_HEARD:
            near = [] if common else self.near_matches(text, 3, lexicon)
            words += [word for word in near if spoken(fold(word)) == spoken(key)]
            words += [] if exact else self._heard(key, lexicon)
            words += [] if rest else near
        return _unique(words + [row.word for row in rest])[:limit] or self.near_matches(text, limit, lexicon)

    def near_matches(self, text: str, limit: int = 5, lexicon: str | None = None) -> list[str]:
        """Give the headwords that `text` may be a misspelling of, by ear or by a slip, the likeliest first."""
        key = _key(text)
        if not 0 < len(key) <= _LONGEST_CORRECTED:
            return []
        sound, letters = skeleton(key), _LATIN if key.isascii() else self._letters_near(key)
        rows = self._words("sound = ?", lexicon, "ORDER BY weight DESC LIMIT 150", sound)
        rows += self._words(f"key {_ANY_OF}", lexicon, "", _slips(key, letters))
        if len(sound) > 2:
            sounds = _slips(sound, _CONSONANTS if key.isascii() else letters)
            rows += self._words(f"sound {_ANY_OF} AND {_COMMON}", lexicon, "ORDER BY weight DESC LIMIT 300", sounds)
        ranked = sorted(_costs(key, list(set(rows))))
        near = (word for cost, row in ranked if cost < ranked[0][0] + 1 for word in (row.meant, row.word) if word)
        return _unique(near)[:limit]

    def common_words(self, limit: int, lexicon: str | None = None) -> list[str]:
        """Give the words that have the most senses, translations and mentions."""
        rows = self._words(_COMMON, lexicon, "ORDER BY weight DESC, key LIMIT ?", limit)
        if len(rows) < limit:
            rows += sorted(self._words("true", lexicon, "LIMIT 5000"), key=lambda row: -row.weight)
        return _unique(row.word for row in rows)[:limit]

    def _heard(self, key: str, lexicon: str | None) -> list[str]:
        """Give words whose start sounds like `key`, the common ones first."""
        sound, said = skeleton(key), spoken(key)
        bounds = sound, sound + _LAST_CHARACTER
        rows = self._words(f"sound BETWEEN ? AND ? AND {_COMMON}", lexicon, "ORDER BY weight DESC LIMIT 300", *bounds)
        rows += sorted(self._words("sound BETWEEN ? AND ?", lexicon, "LIMIT 100", *bounds), key=lambda row: -row.weight)
        return [row.word for row, heard in zip(rows, _said(rows), strict=True) if heard.startswith(said)]

    def _letters_near(self, key: str) -> str:
        """Give the letters of the words that are filed beside `key`, and so the alphabet of its script."""
        keys = "".join(found for (found,) in self._rows("SELECT key FROM words WHERE key >= ? LIMIT 300", key[0]))
        return "".join(sorted(set(keys + key), key=lambda letter: (-keys.count(letter), letter))[:40])

    def _words(self, condition: str, lexicon: str | None, order: str, *parameters: str | int) -> list[_Row]:
        index = "" if _COMMON not in condition else f"INDEXED BY common{'_sounds' * condition.startswith('sound')}"
        rows = f"FROM words {index} WHERE {condition} {self._only(lexicon)} {order}"
        query = f"SELECT key, {_WORD}, weight, meant, sound {rows}"
        return list(map(_Row._make, self._rows(query, *parameters)))

    def _only(self, lexicon: str | None) -> str:
        return "" if lexicon is None else f"AND lexicon = {self._numbers.get(lexicon, 0)}"

    def _rows(self, query: str, *parameters: str | int) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            raise self._damaged(error) from error

    def _damaged(self, error: sqlite3.Error) -> PublicationError:
        return PublicationError(f"Cannot read {self._path} ({error}). Build the folder again.")


def _key(text: str) -> str:
    if len(text) > MAX_TYPED_LENGTH:
        raise InputError(f"A word has at most {MAX_TYPED_LENGTH} characters; this one has {len(text):,}.")
    return fold(text)


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _unique(words: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(words))


def _liberties(text: str, word: str) -> tuple[bool, ...]:
    """Give a sort key: how freely `text` must be read to be `word`."""
    typed, tidied = tidy(text), tidy(word)
    return word != text.strip(), tidied != typed, tidied != typed.lower(), tidied.lower() != typed.lower()


def _said(rows: list[_Row]) -> list[str]:
    return spoken("\n".join(row.key for row in rows)).split("\n") if rows else []


def _costs(key: str, rows: list[_Row]) -> Iterator[tuple[float, _Row]]:
    """Say how unlikely it is that each word was meant, in slips of the hand, and leave out those that are too far."""
    from rapidfuzz.distance.OSA import distance

    said, sound = spoken(key), skeleton(key)
    for row, heard in zip(rows, _said(rows), strict=True):
        slips, bones = distance(key, row.key), row.sound
        by_ear = 0.3 + 0.1 * slips + 0.35 * distance(said, heard) + 0.5 * distance(sound, bones)
        if (cost := min(slips, by_ear)) <= 0.9 + 0.11 * len(key):
            yield cost + 0.2 * (bones[:1] != sound[:1]) - _FAME * math.log1p(row.weight), row


def _slips(key: str, alphabet: str) -> str:
    """Spell `key` with one letter dropped, added, changed or swapped with the next, as a JSON list."""
    slips = set()
    for cut in range(len(key) + 1):
        head, tail = key[:cut], key[cut:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + letter + rest for letter in alphabet for rest in (tail, tail[1:])}
    return json.dumps(sorted(slips))
