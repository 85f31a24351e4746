"""Candidates, as the pipeline asks for them."""

from lexweave.graph.arrays import Ints
from lexweave.graph.iri_columns import Names
from lexweave.graph.space import GlossSpace
from lexweave.manifest import Run
from lexweave.rdf.candidates import CandidateWriter
from lexweave.rdf.guesses import Guesses, Inference, blocks
from lexweave.rdf.lexicon import Lexicon
from lexweave.settings import SynonymMethod
from lexweave.synonyms import suggester


def prepare(job: Inference, lexicon: Lexicon) -> Run:
    """Do what needs the whole lexicon, and describe the method."""
    settings, model = job.settings, job.own.model
    space = GlossSpace.load(job.work)
    suggester.prepare(lexicon, space, settings, model, job.work, train=job.train, rejected=job.rejected)
    method = suggester.method(model)
    names = ("graph", "measure", "steps") if method == SynonymMethod.WALK else ()
    chosen = [f"{name}={getattr(settings, name)}".lower() for name in (*names, "top", "suggest_translations")]
    return Run(method=method, settings=chosen, display_floor=suggester.display_floor(model, settings))


def infer(job: Inference, entries: Ints, run: str) -> Guesses:
    """Give the guesses of the run with this IRI for some entries, which include every entry of their words."""
    writer, names, lists = CandidateWriter(job.own.iris, run), Names(job.work / "names"), suggester.Suggester(job.work)
    tables = {"candidates": lists.suggest(entries)}
    statements = [writer.synonyms(names.candidates(tables["candidates"]))]
    if job.settings.suggest_translations:
        tables["translation_candidates"] = lists.translations(entries)
        statements.append(writer.translations(names.translations(tables["translation_candidates"])))
    return Guesses(blocks(*statements), tables)
