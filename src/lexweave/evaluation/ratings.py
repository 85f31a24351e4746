"""Pairs of words that were rated one by one, and how a build's candidates fare on them."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from lexweave.errors import InputError
from lexweave.graph.words import Words
from lexweave.text_lines import read_lines

#: Synonym, near, otherwise related, variant, opposite, unrelated.
RATINGS = ("S", "N", "H", "V", "A", "U")
_COLUMNS = ("word", "pos", "candidate", "rating")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # or a fraction: nobody can tell
_SCHEMA = dict.fromkeys(_COLUMNS, pl.String) | {"weight": pl.Float64, "batch": pl.String}


@dataclass(frozen=True)
class Calibration:
    """The published pairs within one tenth of the range of confidence."""

    pairs: int
    confidence: float  # their mean
    synonyms: float  # their share


@dataclass(frozen=True)
class RatingReport:
    """Figures over the rated pairs."""

    rated: int
    unknown: int  # those with a word that the lexicon lacks, which count as not published
    published: int
    shown: int
    precision: float  # the share of synonyms among those at or above the display floor
    recall: float
    published_and_close: float  # the weighted share of synonyms and near words among those published
    overconfidence: float  # their mean confidence less their share of synonyms
    calibration: list[Calibration]


def holds_ratings(path: Path) -> bool:
    """Tell a file of ratings from a thesaurus, by the titles of its columns."""
    return path.is_file() and _header(read_lines(path, lambda _: "latin-1")) is not None


def read_ratings(path: Path) -> pl.DataFrame:
    """Read `word`, `pos`, `candidate`, `rating`, `weight` and `batch`. A file need not have the last two."""
    lines = read_lines(path)
    if (header := _header(lines)) is None:
        raise InputError(f"{path} holds no ratings: it needs columns with the titles {', '.join(_COLUMNS)}.")
    start, delimiter, titles = header
    rows = []
    for number, line in enumerate(lines[start + 1 :], start + 2):
        cells = dict(zip(titles, _cells(line, delimiter), strict=False))
        if not any(cells.values()) or [cell.lower() for cell in cells.values()] == titles or line.startswith("# "):
            continue
        word, pos, candidate, rating = (cells.get(title, "") for title in _COLUMNS)
        weight = (cells.get("weight") or "1").replace(",", ".")
        if not (word and pos and candidate and rating.upper() in RATINGS and weight.replace(".", "", 1).isdecimal()):
            raise InputError(
                f"{path}, line {number}: expected a word, its part of speech, a candidate, a rating "
                f"({', '.join(RATINGS)}) and perhaps a number as weight, not {line[:60]!r}."
            )
        if _THOUSANDS.fullmatch(weight):
            raise InputError(f"{path}, line {number}: write the weight {cells['weight']} without a mark for thousands.")
        rows.append((word, pos, candidate, rating.upper(), float(weight), cells.get("batch", "")))
    if not rows:
        raise InputError(f"{path} holds no ratings.")
    return pl.DataFrame(rows, schema=_SCHEMA, orient="row").unique(_COLUMNS[:3], keep="first", maintain_order=True)


def ratings_for(path: Path, words: Words) -> pl.DataFrame:
    """Read and locate ratings, and refuse those of another lexicon."""
    rated = located(read_ratings(path), words)
    if rated.filter(pl.min_horizontal("source", "target") >= 0).is_empty():
        raise InputError(f"The lexicon has none of the pairs in {path}: are they of another language?")
    return rated


def located(ratings: pl.DataFrame, words: Words) -> pl.DataFrame:
    """Add the `source` and `target` word, or -1."""
    named = {pos.lower(): pos for pos in words.table["pos"].unique().sort()}
    pos = ratings["pos"].str.to_lowercase().replace(named)
    return ratings.with_columns(source=words.find(ratings["word"], pos), target=words.find(ratings["candidate"], pos))


def judge(pairs: pl.DataFrame, display_floor: float) -> RatingReport:
    """Sum up `located` ratings that have a `confidence`, which is null for a pair that is not published."""
    pairs = pairs.with_columns(right=pl.col("rating") == "S", close=pl.col("rating").is_in(["S", "N"]))
    published, right = pairs.drop_nulls("confidence"), pl.col("right")
    shown = published.filter(pl.col("confidence") >= display_floor)
    tenths = published.group_by(tenth=(pl.col("confidence") * 10).floor().clip(upper_bound=9))
    bands = tenths.agg(pl.len(), pl.mean("confidence", "right")).sort("tenth").drop("tenth")
    return RatingReport(
        rated=len(pairs),
        unknown=len(pairs.filter(pl.min_horizontal("source", "target") < 0)),
        published=len(published),
        shown=len(shown),
        precision=_ratio(shown, right, pl.len()),
        recall=_ratio(shown, right, pl.lit(pairs["right"].sum())),
        published_and_close=_ratio(published, pl.col("weight") * pl.col("close"), pl.sum("weight")),
        overconfidence=_ratio(published, pl.col("confidence") - right, pl.len()),
        calibration=[Calibration(*row) for row in bands.iter_rows()],
    )


def _ratio(rows: pl.DataFrame, part: pl.Expr, whole: pl.Expr) -> float:
    above, below = rows.select(above=part.sum(), below=whole).row(0)
    return float(above / (below or 1))


def _header(lines: list[str]) -> tuple[int, str, list[str]] | None:
    for start, line in enumerate(lines[:10]):
        for delimiter in "\t;,|":
            titles = [cell.lower().removeprefix("ï»¿").strip('"') for cell in _cells(line[:1_000], delimiter)]
            if {"candidate", "rating"} <= set(titles):
                return start, delimiter, titles
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    return [
        " ".join(cell.split())
        for cell in next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
    ]
