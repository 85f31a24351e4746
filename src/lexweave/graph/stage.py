"""What every method needs of a lexicon, which the pipeline has prepared first."""

from lexweave.graph.iri_columns import save_names
from lexweave.graph.space import GlossSpace
from lexweave.rdf.guesses import Inference
from lexweave.rdf.lexicon import Lexicon

#: A lexicon with fewer entries keeps no model. Its space and names are made only if a method asks for them.
TINY = 200


def prepare(job: Inference, lexicon: Lexicon) -> None:
    """Learn or reuse the word vectors, and write the space and the names into the job's empty folder."""
    (job.work / "lexicon").symlink_to(job.own.folder)
    job.own.model.mkdir(parents=True, exist_ok=True)
    if len(lexicon.entries) >= TINY if job.train else GlossSpace.is_kept(job.own.model):
        save_names(lexicon, job.work / "names")
        (GlossSpace.fit if job.train else GlossSpace.reuse)(lexicon, job.own.model, job.work)
