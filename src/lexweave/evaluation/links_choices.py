"""Labelled tables and translations, found in a publication and laid out as choices among senses."""

from collections.abc import Iterable, Sequence
from copy import replace
from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from polars import col

from lexweave.evaluation.accuracy import OUTCOMES
from lexweave.evaluation.links_cases import local_names, refuse_misfits, sense_names
from lexweave.evaluation.links_gold import TableLabel, TranslationLabel, heading_key
from lexweave.evaluation.rankers import Contests
from lexweave.graph.space import GlossSpace
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.senses.across.features import FEATURES, Comparison
from lexweave.senses.across.linker import comparisons, given_chances
from lexweave.senses.descriptions import Matcher
from lexweave.senses.inventory import Inventory, label_matrix, sense_ranges
from lexweave.senses.ranking import Features
from lexweave.senses.tables import TABLE_FEATURES, Headings
from lexweave.senses.weights import TABLES, Weights

RANKED: dict[str, Features] = {TABLES: TABLE_FEATURES, **{route.value: FEATURES[route] for route in FEATURES}}


@dataclass(frozen=True)
class Choices:
    """The labels that one ranker decides. `rows` has each group's `label`, and a translation's `confidence` too."""

    ranker: str
    contests: Contests
    rows: pl.DataFrame


@dataclass(frozen=True)
class ChoiceSet:
    """The labels of one file."""

    name: str
    labels: pl.DataFrame  # `label`, `headword` and `answered`
    choices: list[Choices]
    settled: pl.DataFrame  # `label`, `right` and `confidence` where there was nothing to choose
    left_out: list[str]

    @classmethod
    def of_tables(cls, labels: Sequence[TableLabel], lexicon: Lexicon, space: GlossSpace) -> Self:
        """Find the labelled tables of a lexicon."""
        asked = _asked(labels, [label.senses for label in labels]).join(
            _tables(lexicon, labels), on=["entry", "heading"]
        )
        ranges = sense_ranges(lexicon)
        inventory = Inventory.of(lexicon, ranges, label_matrix(lexicon)[0])
        own = lexicon.tables.filter(col("entry").is_in(lexicon.tables["entry"].gather(asked["table"]).implode()))
        headings = Headings.of(replace(lexicon, tables=own), ranges, Matcher(lexicon, space, inventory), inventory)
        asked = asked.unique("table", keep="first", maintain_order=True)
        rows = headings.tables.to_frame("table").join(asked, on="table", how="left", maintain_order="left")
        right = rows["answers"].gather(headings.groups).list.contains(sense_names(lexicon, headings.senses))
        contests = Contests(headings.values, headings.groups, right.fill_null(False).to_numpy())
        choices = Choices(TABLES, contests.among(rows["label"].is_not_null().to_numpy()), rows.drop_nulls("label"))
        settled = headings.settled.join(asked, on="table")
        right = settled["answers"].list.contains(sense_names(lexicon, settled["sense"].to_numpy()))
        settled = settled.select("label", "confidence", right=right)
        return cls(f"{lexicon.language} tables", _labels(asked), [choices], settled, _left_out(labels, asked))

    @classmethod
    def of_translations(
        cls, labels: Sequence[TranslationLabel], shelf: Sequence[Shelved], name: str | None = None
    ) -> Self:
        """Find the labelled translations among the lexicons of a publication, or only those from the named one."""
        asked = _asked(labels, [label.target_senses for label in labels]).with_columns(
            pl.Series(name, [getattr(label, name) for label in labels]) for name in ("edition", "language", "word")
        )
        asked, found, choices = asked.filter(col("language").is_in([t.language.lower() for t in shelf])), [], []
        for source in shelf:
            own = asked.filter(col("edition") == source.name)
            if own.is_empty() or name not in (None, source.name):
                continue
            own = own.join(_tables(source.lexicon(), labels), on=["entry", "heading"])
            targets = [target for target in shelf if target.language.lower() in own["language"]]
            for comparison in comparisons(source, targets):
                choices += _translation_choices(comparison, own)
            found.append(own.select(asked.columns))
        settled = pl.DataFrame(schema={"label": pl.UInt32, "confidence": pl.Float64, "right": pl.Boolean})
        asked = pl.concat([asked.clear(), *found])
        return cls("translations", _labels(asked), choices, settled, _left_out(labels, asked))

    def outcomes(self, weights: Weights) -> pl.DataFrame:
        """Give the `OUTCOMES` of the labels, each by its surest link."""
        links = [self.settled]
        for choices in self.choices:
            ranker, contests = weights.rankers[choices.ranker], choices.contests
            verdicts = ranker.judge(ranker.parts(RANKED[choices.ranker], contests.values), contests.groups)
            chances = verdicts.confidences(1 if choices.ranker == TABLES else given_chances(choices.rows))
            links.append(choices.rows.select("label", confidence=chances, right=contests.right[verdicts.best]))
        surest = pl.concat(links).drop_nulls().sort("confidence", maintain_order=True).unique("label", keep="last")
        judged = self.labels.join(surest, on="label", how="left", maintain_order="left")
        return judged.with_columns(col("right").fill_null(False)).select(*OUTCOMES)


def _translation_choices(comparison: Comparison, asked: pl.DataFrame) -> list[Choices]:
    """A label names senses of one lexicon, although two editions may hold its language."""
    reach = comparison.reach
    rows = reach.translations.join(
        asked.drop("entry", "heading"), on=["table", "language", "word"], maintain_order="left"
    )
    foreign = local_names(reach.targets["entry_iri"].gather(rows["first"])).str.starts_with("_")
    rows = rows.filter(col("answers").list.first().str.starts_with("_").eq(foreign).fill_null(True))
    if rows.is_empty():
        return []
    groups, targets, values = comparison.measure(rows)
    names = (local_names(reach.targets["entry_iri"]) + "#" + reach.targets["number"]).gather(targets)
    right = rows["answers"].gather(groups).list.contains(names).to_numpy()
    return [Choices(comparison.route.value, Contests(values, groups, right), rows)]


def _asked(labels: Sequence[TableLabel | TranslationLabel], answers: Iterable[frozenset[str]]) -> pl.DataFrame:
    return pl.DataFrame(
        {
            "entry": [label.entry for label in labels],
            "heading": [label.heading for label in labels],
            "answers": pl.Series(map(sorted, answers), dtype=pl.List(pl.String)),
        }
    ).with_row_index("label")


def _tables(lexicon: Lexicon, labels: Sequence[TableLabel | TranslationLabel]) -> pl.DataFrame:
    """Give each `table` of the labelled entries, with the `entry`'s name and the `heading`."""
    entries = lexicon.entries.select(id="id", entry=local_names(lexicon.entries["iri"]))
    entries = entries.filter(col("entry").is_in([label.entry for label in labels]))
    tables = lexicon.tables.select("gloss", table="id", id="entry").join(entries, on="id").sort("table")
    headings = pl.Series("heading", map(heading_key, tables["gloss"]), pl.String)
    return tables.select("table", "entry", headings)


def _labels(asked: pl.DataFrame) -> pl.DataFrame:
    answered = col("answers").list.len() > 0
    headword = col("entry").str.extract(r"^(.+?)__").fill_null(col("entry"))
    return asked.unique("label").sort("label").select("label", headword=headword, answered=answered)


def _left_out(labels: Sequence[TableLabel | TranslationLabel], asked: pl.DataFrame) -> list[str]:
    refuse_misfits(labels, asked, "these lexicons")
    return [str(labels[number]) for number in np.setdiff1d(np.arange(len(labels)), asked["label"].to_numpy())]
