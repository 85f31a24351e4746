"""Linking the translations of one lexicon to the senses of others."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl
from polars import col

from lexweave.graph.arrays import Floats
from lexweave.graph.products import batches
from lexweave.rdf.lexicon import translation_iris
from lexweave.rdf.shelf import Shelved
from lexweave.senses.across.bridge import Bridge, is_own_language
from lexweave.senses.across.features import FEATURES, Comparison
from lexweave.senses.across.reach import Reach
from lexweave.senses.decisions import OTHER_POS_FACTOR
from lexweave.senses.weights import Weights

PAIRS_AT_ONCE = 50_000


def comparisons(source: Shelved, targets: Sequence[Shelved], *, saved: bool = False) -> Iterator[Comparison]:
    """Compare with each edition's own lexicon alone, and with all of an edition's foreign ones at once."""
    groups: dict[tuple[str, bool], list[Shelved]] = {}
    if source.lexicon().scan("tables").head(1).collect().is_empty():
        return
    for target in targets:
        if target.language != source.language:
            groups.setdefault((target.gloss_language, is_own_language(target)), []).append(target)
    for group in groups.values():
        if reach := Reach.of(source, group):
            yield Comparison(source, group, reach, Bridge.between(source, group[0], reach, saved=saved))


def translation_links(comparison: Comparison, weights: Weights) -> Iterator[pl.DataFrame]:
    """Give the links in batches of whole pages, one for each pair of senses.

    A link has the `source` id, the name of the target's `lexicon` and its `word`, a `confidence`, the source's `page`
    and `headword`, and the IRIs of the `source_iri`, the `target` and the `translations` that it rests on.
    """
    reach, ranker = comparison.reach, weights.rankers[comparison.route]
    names = pl.Series([target.name for target in comparison.targets])
    page = reach.sources["page"].gather(reach.translations["source"]).rle_id()
    costs = reach.translations.group_by(page, maintain_order=True).agg(col("count").sum())["count"]
    for pages in batches(costs.to_numpy(), PAIRS_AT_ONCE):
        if not len(pages):
            continue
        translations = reach.translations.filter(page.is_between(int(pages[0]), int(pages[-1])))
        row, target, values = comparison.measure(translations)
        verdicts = ranker.judge(ranker.parts(FEATURES[comparison.route], values), row)
        ours, theirs = reach.sources[translations["source"]], reach.targets[target[verdicts.best]]
        links = translations.select(
            source=ours["id"],
            lexicon=names.gather(theirs["lexicon"]),
            target=theirs["iri"],
            word=theirs["word"],
            confidence=verdicts.confidences(given_chances(translations)),
            page=ours["page"],
            headword=ours["word"],
            source_iri=ours["iri"],
            translations=translation_iris(col("name"), pl.lit(ours["entry_iri"])),
        ).drop_nulls("confidence")
        yield links.group_by("source", "target", maintain_order=True).agg(
            col("lexicon", "word", "page", "headword", "source_iri").first(),
            col("confidence").max(),
            col("translations").unique(maintain_order=True),
        )


def given_chances(translations: pl.DataFrame) -> Floats:
    """Give the chance that each translation starts from the right sense and is looked for in the right entries."""
    chances: Floats = translations["confidence"].to_numpy() * np.where(translations["other_pos"], OTHER_POS_FACTOR, 1)
    return chances
