"""Pairs of words that were rated one by one, and how a build's candidates fare on them."""

import csv
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from lexweave.errors import InputError
from lexweave.graph.words import Words
from lexweave.text_lines import read_lines

#: Synonym, near, otherwise related, variant, opposite, unrelated.
RATINGS = ("S", "N", "H", "V", "A", "U")
_COLUMNS = ("word", "pos", "candidate", "rating")
_SCHEMA = dict.fromkeys(_COLUMNS, pl.String) | {"weight": pl.Float64}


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
    """Read `word`, `pos`, `candidate`, `rating` and `weight`, which is 1 where the file has none."""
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
        rows.append((word, pos, candidate, rating.upper(), float(weight)))
    if not rows:
        raise InputError(f"{path} holds no ratings.")
    return pl.DataFrame(rows, schema=_SCHEMA, orient="row").unique(_COLUMNS[:3], keep="first", maintain_order=True)


def located(ratings: pl.DataFrame, words: Words) -> pl.DataFrame:
    """Add the `source` and `target` word, or -1."""
    named = words.table["pos"].unique()
    pos = (
        ratings["pos"].str.to_lowercase().replace(named.str.to_lowercase(), named)
        if named.str.to_lowercase().is_unique().all()
        else ratings["pos"]
    )
    return ratings.with_columns(source=words.find(ratings["word"], pos), target=words.find(ratings["candidate"], pos))


def judge(pairs: pl.DataFrame, display_floor: float) -> RatingReport:
    """Sum up `located` ratings that have a `confidence`, which is null for a pair that is not published."""
    pairs = pairs.with_columns(right=pl.col("rating") == "S", close=pl.col("rating").is_in(["S", "N"]))
    published = pairs.drop_nulls("confidence")
    shown = published.filter(pl.col("confidence") >= display_floor)
    tenths = published.group_by(tenth=(pl.col("confidence") * 10).floor().clip(upper_bound=9))
    bands = tenths.agg(pl.len(), pl.mean("confidence", "right")).sort("tenth").drop("tenth")
    return RatingReport(
        rated=len(pairs),
        unknown=len(pairs.filter(pl.min_horizontal("source", "target") < 0)),
        published=len(published),
        shown=len(shown),
        precision=_share(shown["right"].sum(), len(shown)),
        recall=_share(shown["right"].sum(), pairs["right"].sum()),
        published_and_close=_share(published.filter("close")["weight"].sum(), published["weight"].sum()),
        overconfidence=_share((published["confidence"] - published["right"]).sum(), len(published)),
        calibration=[Calibration(*row) for row in bands.iter_rows()],
    )


def _share(part: object, whole: object) -> float:
    return float(str(part)) / (float(str(whole)) or 1)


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
