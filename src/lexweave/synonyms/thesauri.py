"""Thesauri: WordNet, MyThes, OpenThesaurus and plain pair files, all read as groups of synonyms."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl
from scipy.sparse import csr_array

from lexweave.errors import InputError
from lexweave.graph.products import incidence
from lexweave.graph.words import Words
from lexweave.synonyms.thesaurus_formats import GoldFormat
from lexweave.text_lines import read_lines

#: Words that are all synonyms of each other, and their part of speech or "".
type Group = tuple[list[str], str]

_POS = {
    **dict.fromkeys(("n", "noun"), "noun"),
    **dict.fromkeys(("v", "verb"), "verb"),
    **dict.fromkeys(("a", "s", "adj", "adjective"), "adjective"),
    **dict.fromkeys(("r", "adv", "adverb"), "adverb"),
}
_SYNSET = re.compile(r"\d{8} \d\d ([nvasr]) ([0-9a-f]{2}) ")
_MYTHES_HEAD = re.compile(r"([^|]*)\|(\d+)")
_MYTHES_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*([\w-]+)\s*[\r\n][^|\r\n]*\|\d+\s*[\r\n]")
#: LibreOffice's thesauri mark in these ways the words that are not synonyms.
_OTHER_RELATION = re.compile(
    r"\((?:generic term|similar term|related term|ant[oóô]n[iy]m[oe]?|антоним|Oberbegriff|Unterbegriff|Gegenteil"
    r"|(?:pojęcie|termin|wyraz) (?:nadrzędn|podrzędn|podobn|pokrewn)[ey])\)",
    re.I,
)
_NOTE = re.compile(r"\([^()]*\)")
_SCORE = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)? ?%?", re.I)
_POS_TITLE = re.compile(r"pos|part[ _-]?of[ _-]?speech", re.I)
_WORD_TITLE = re.compile(r"(?:(?:head)?word|lemma|term|source|target|synonym|candidate)s?[ _-]?[12ab]?", re.I)


def read_gold(path: Path, form: GoldFormat | None = None) -> pl.DataFrame:
    """Read a file, or WordNet's folder, as rows of `group`, `word` and `pos` ("" where any part of speech will do)."""
    groups = [group for file in _files(path) for group in _groups(file, form)]
    if not groups:
        raise InputError(f"{path} holds no synonyms.")
    table = pl.DataFrame(groups, schema={"word": pl.List(pl.String), "pos": pl.String}, orient="row")
    words = table.with_row_index("group").explode("word")
    return words.with_columns(pl.col("word").str.replace_all(r"\s+", " ").str.strip_chars()).filter(
        pl.col("word") != ""
    )


def members_of(thesaurus: pl.DataFrame, words: Words) -> csr_array:
    """Match the rows of `read_gold` to words, whichever apostrophe they use, as a matrix of words by groups."""
    plain = pl.col("word").str.replace_all("’", "'", literal=True)
    members = thesaurus.with_columns(plain).join(words.table.with_columns(plain), on="word", suffix="_here")
    members = members.filter((pl.col("pos") == "") | (pl.col("pos") == pl.col("pos_here")))
    shape = len(words), int(thesaurus["group"].to_numpy().max(initial=0)) + 1
    return incidence(members["id"].to_numpy(), members["group"].to_numpy(), shape)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    wordnet = [file for pos in ("noun", "verb", "adj", "adv") for file in path.glob(f"**/data.{pos}")]
    others = [file for suffix in ("dat", "tsv", "csv") for file in path.glob(f"*.{suffix}")]
    others += path.glob("openthesaurus*.txt")
    if not wordnet and len(others) != 1:
        raise InputError(f"{path} holds neither WordNet's data.* files nor a single thesaurus: name the file.")
    return wordnet or others


def _groups(path: Path, form: GoldFormat | None) -> list[Group]:
    lines = read_lines(path, _encoding)
    readers = {
        GoldFormat.WORDNET: _wordnet,
        GoldFormat.MYTHES: _mythes,
        GoldFormat.OPENTHESAURUS: _openthesaurus,
        GoldFormat.PAIRS: _pairs,
    }
    form = form or _recognise(lines)
    try:
        return list(readers[form](lines))
    except (ValueError, csv.Error) as error:
        raise InputError(f"{path}, read in the format '{form}': {error}") from error


def _encoding(data: bytes) -> str:
    """A MyThes file names its encoding in its first line."""
    declared = _MYTHES_START.match(data)
    return declared[1].decode() if declared else "UTF-8"


def _recognise(lines: list[str]) -> GoldFormat:
    if any(_SYNSET.match(line.lstrip()) for line in lines[:100]):
        return GoldFormat.WORDNET
    rows = [line for _, line in _content(lines)]
    if any(_MYTHES_HEAD.fullmatch(row.strip()) for row in rows[1:2]):
        return GoldFormat.MYTHES
    if _delimiter(rows) != ";":
        return GoldFormat.PAIRS
    cells = [[cell.strip(' "') for cell in row.rstrip("; ").split(";")] for row in rows]
    thirds = [row[2].lower() for row in cells if len(row) > 2]
    marks = sum(third in _POS or bool(_SCORE.fullmatch(third)) for third in thirds)
    repeated = len(thirds) == len(cells) > 1 and 2 * len(set(thirds)) <= len(thirds)  # such as the name of a source
    signed = any("OpenThesaurus" in line for line in lines[:3])
    pairs = not signed and (2 * marks >= len(thirds) or repeated or _header(cells) is not None)
    return GoldFormat.PAIRS if pairs else GoldFormat.OPENTHESAURUS


def _content(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Number the lines, and leave out comments and those with nothing in any cell."""
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip(' \t\xa0,;"')[:1] not in ("", "#"))


def _wordnet(lines: list[str]) -> Iterator[Group]:
    for number, line in _content(lines):
        if synset := _SYNSET.match(line := line.lstrip()):
            words = line[synset.end() :].split()[: 2 * int(synset[2], 16) : 2]
            yield [_NOTE.sub("", word).replace("_", " ") for word in words], _POS[synset[1]]
        elif not re.match(r"\d{1,3}\b", line):  # the licence, whose lines are numbered
            raise ValueError(f"line {number} is not a synset.")


def _mythes(lines: list[str]) -> Iterator[Group]:
    """Pair each headword with the words under it. Its parts of speech are free text, and are ignored."""
    headword, meanings = "", 0
    for number, line in list(_content(lines))[1:]:
        if meanings:
            meanings -= 1
            words = (word for word in line.split("|")[1:] if not _OTHER_RELATION.search(word))
            yield from (([headword, _without_notes(word)], "") for word in words)
        elif head := _MYTHES_HEAD.fullmatch(line.strip()):
            headword, meanings = _without_notes(head[1]), int(head[2])
        else:
            raise ValueError(f"line {number} should be a word, '|' and its number of meanings.")
    if meanings:
        raise ValueError(f"the file ends before the meanings of '{headword}' do.")


def _openthesaurus(lines: list[str]) -> Iterator[Group]:
    return (([word.strip('"') for word in _without_notes(line).split(";")], "") for _, line in _content(lines))


def _without_notes(text: str) -> str:
    return _NOTE.sub("", _NOTE.sub("", text)) if "(" in text else text


def _pairs(lines: list[str]) -> Iterator[Group]:
    """Read two words from each row, and perhaps a part of speech and a score. A header may give another order."""
    numbered = list(_content(lines))
    delimiter = _delimiter([line for _, line in numbered])
    cells = csv.reader((line.strip(" ") for _, line in numbered), delimiter=delimiter, skipinitialspace=True)
    rows = [(number, [cell.strip() for cell in row]) for (number, _), row in zip(numbered, cells, strict=False)]
    header = _header([row for _, row in rows])
    if header is None:
        rows = [(number, list(filter(None, row))) for number, row in rows]
    else:
        rows = list(_by_title(rows[header][1], rows[header + 1 :]))
    if len(rows) > 2 and all(len(row) == 2 and row[1].lower() in _POS for _, row in rows[1:]):
        raise ValueError("its second column holds parts of speech: each line needs two words before that.")
    if rows and all(len(row) > 1 and _SCORE.fullmatch(row[1]) for _, row in rows):
        raise ValueError("its second column holds numbers: each line needs two words before that.")
    for number, row in rows:
        scores = [cell for cell in row[2:] if _SCORE.fullmatch(cell)]
        if any(float(score.rstrip("%").replace(",", ".")) <= 0 for score in scores):
            raise ValueError(f"line {number} scores its words at 0 or less: keep only the lines of synonyms.")
        first, second, pos, *rest = *row[:2], *(cell for cell in row[2:] if cell not in scores), "", "", ""
        if not (first and second) or any(rest) or (pos and pos.lower() not in _POS):
            raise ValueError(
                f"line {number} should hold two words and perhaps noun, verb, adjective or adverb, "
                f"not {lines[number - 1][:60]!r}. Correct it, or name another --format."
            )
        yield [first, second], _POS.get(pos.lower(), "")


def _by_title(titles: list[str], rows: list[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    columns = [place for place, title in enumerate(titles) if _WORD_TITLE.fullmatch(title)][:2]
    columns += [place for place, title in enumerate(titles) if _POS_TITLE.fullmatch(title)][:1]
    for number, row in rows:
        if [cell.lower() for cell in row] != [title.lower() for title in titles]:
            yield number, [row[place] if place < len(row) else "" for place in columns]


def _header(rows: list[list[str]]) -> int | None:
    """Find the row of column titles. Only titles and notes may stand above it, and "word, term" is just a pair."""
    for place, row in enumerate(rows[:10]):
        titles = {cell for cell in row if _WORD_TITLE.fullmatch(cell)}
        if len(titles) >= 2 and not titles <= {"word", "term", "lemma", "headword"}:
            return place
        if len(row) >= 2 and all(row):
            break
    return None


def _delimiter(rows: list[str]) -> str:
    """Choose the mark that most of the first rows hold; with none, words are parted by spaces."""
    counts = {mark: sum(mark in row.strip() for row in rows[:200]) for mark in "\t;,|"}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else " "
