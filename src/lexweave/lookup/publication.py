"""A publication opened from Python."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Self

from lexweave.feedback.folder import Feedback
from lexweave.files import AnyPath
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.queries import LEXICON, NamedQuery, named_queries
from lexweave.lookup.sparql import Results, run_query
from lexweave.lookup.views import WordView
from lexweave.store.generations import current

if TYPE_CHECKING:
    from rdflib import Graph


class Publication:
    """The generation that is live in an output folder now. It is kept from being pruned until `close`."""

    def __init__(self, data: AnyPath = "build") -> None:
        self._feedback = Feedback(Path(data))
        self._queries = named_queries()
        with ExitStack() as held:
            self.generation = held.enter_context(current(Path(data)).lease())
            self._dictionary = Dictionary(self.generation)
            held.callback(self._dictionary.index.close)
            self._held = held.pop_all()

    @property
    def lexicons(self) -> list[str]:
        """The names of its lexicons, such as "fr", or "en:it" for Italian in the English edition."""
        return list(self._dictionary.holdings)

    def word(self, text: str, lexicon: str | None = None) -> WordView:
        """Give what `lexweave show` prints of a word or a form, however its case, accents and apostrophes are typed."""
        return self._dictionary.word(text, self._feedback, self._dictionary.choose(lexicon))

    def query(self, query: str, lexicon: str | None = None, **arguments: str) -> Results:
        """Run SPARQL text or a named query, with its `word`, `language` or `iri`. The results are pyoxigraph's."""
        arguments |= {} if lexicon is None else {LEXICON: lexicon}
        if query in self._queries or arguments:
            query = (self._queries.get(query) or NamedQuery.parse("given", query)).bind(self._dictionary, arguments)
        return run_query(self._dictionary.store, query, self.generation.base_iri)

    def graph(self) -> Graph:
        """Give all triples as an rdflib graph, which reads from the store and cannot be changed."""
        from lexweave.lookup.rdflib_store import read_only_graph

        return read_only_graph(self._dictionary.store, self.generation.base_iri)

    def close(self) -> None:
        """Let the generation be pruned once it is no longer live."""
        self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
