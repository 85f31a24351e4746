"""A publication opened from Python."""

from contextlib import ExitStack
from pathlib import Path
from typing import Self

from lexweave.feedback.folder import Feedback
from lexweave.files import AnyPath
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.queries import NamedQuery, named_queries
from lexweave.lookup.sparql import Results, run_query
from lexweave.lookup.views import WordView
from lexweave.store.generations import current


class Publication:
    """The generation that is live in an output folder now. It is kept from being pruned until `close`."""

    def __init__(self, data: AnyPath = "build") -> None:
        self._held = ExitStack()
        self._feedback = Feedback(Path(data))
        self._queries = named_queries()
        self.generation = self._held.enter_context(current(Path(data)).lease())
        self._dictionary = Dictionary(self.generation)

    def word(self, text: str) -> WordView:
        """Give what `lexweave show` prints of a word, however its case, accents and apostrophes are typed."""
        return self._dictionary.word(text, self._feedback)

    def query(self, query: str, **arguments: str) -> Results:
        """Run SPARQL text or a named query, with its `word`, `language` or `iri`. The results are pyoxigraph's."""
        if query in self._queries or arguments:
            query = (self._queries.get(query) or NamedQuery.parse("given", query)).bind(self._dictionary, arguments)
        return run_query(self._dictionary.store, query, self.generation.base_iri)

    def close(self) -> None:
        """Let the generation be pruned once it is no longer live."""
        self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
