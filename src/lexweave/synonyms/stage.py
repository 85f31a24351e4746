"""Candidates, as the pipeline asks for them."""

import polars as pl

from lexweave.graph.arrays import Ints
from lexweave.graph.iri_columns import Names
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.manifest import Run
from lexweave.rdf.candidates import CandidateWriter
from lexweave.rdf.guesses import Guesses, Inference, blocks
from lexweave.rdf.lexicon import Lexicon
from lexweave.settings import SynonymMethod
from lexweave.synonyms import suggester
from lexweave.synonyms.offered import offered_pairs
from lexweave.synonyms.tiny_lexicons import is_hopeless


def prepare(job: Inference, lexicon: Lexicon) -> Run:
    """Do what needs the whole lexicon, and describe the method."""
    settings = job.settings
    names = ("graph", "measure", "steps") if settings.synonyms is SynonymMethod.WALK else ()
    chosen = [f"{name}={getattr(settings, name)}".lower() for name in (*names, "top", "suggest_translations")]
    chosen.append(f"min_confidence={suggester.publication_floor(settings):g}")
    offered = None
    if job.offered:
        offered, unknown = offered_pairs(job.offered, Words.of(lexicon))
        chosen += [f"candidates={job.offered.name}", f"offered_words_without_entry={unknown}"]
    if (offered is not None and offered.nnz) or not is_hopeless(lexicon, settings, job.others):
        words, space = Words.of(lexicon), GlossSpace.load(job.work)
        suggester.prepare(words, space, settings, job.work, rejected=job.rejected, others=job.others, offered=offered)
    return Run(method=settings.synonyms.value, settings=chosen, display_floor=suggester.display_floor(settings))


def infer(job: Inference, entries: Ints, run: str) -> Guesses:
    """Give the guesses of the run with this IRI for some entries, which include every entry of their words."""
    if not (job.work / "synonyms").exists():
        return Guesses(b"", {})
    writer, names = CandidateWriter(job.own.iris, run), Names(job.work / "names")
    lists, resource = suggester.Suggester(job.work, job.settings), pl.lit(job.offered.name if job.offered else "")
    found = lists.suggest(entries).with_columns(offered_by=pl.when("offered").then(resource).otherwise(pl.lit("")))
    tables, statements = {"candidates": found}, [writer.synonyms(names.candidates(found))]
    if job.settings.suggest_translations:
        tables["translation_candidates"] = lists.translations(entries)
        statements.append(writer.translations(names.translations(tables["translation_candidates"])))
    return Guesses(blocks(*statements), tables)
