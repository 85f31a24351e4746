"""What the pipeline asks of a source: wiki dumps, wiktextract's files, OntoLex files, or edited pages.

A source is read in three steps. `survey` goes through its files once and leaves batches in a scratch folder. `write`
then turns each batch into triples, in a task of its own, and `finish` adds what only all of them together decide.
A source is small, since every task gets a copy.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from lexweave.diagnostics import Diagnostics
from lexweave.manifest import Credit, Reading
from lexweave.model import Page
from lexweave.rdf.iris import Iris, legal
from lexweave.rdf.pen import Origin
from lexweave.rdf.writer import Writer
from lexweave.wiki import Wiki

ALL_LANGUAGES = "all"
CC_BY_SA = "https://creativecommons.org/licenses/by-sa/4.0/"
_IDS_IN_BATCH = 1 << 32


class Tasks(Protocol):
    """Runs a module's functions in other processes. Arguments and results are small; all else goes through files."""

    @property
    def jobs(self) -> int: ...

    def map[Result](self, task: Callable[..., Result], calls: Sequence[tuple[Any, ...]]) -> list[Result]: ...

    def run[Result](self, task: Callable[..., Result], *arguments: Any) -> Result: ...


class Survey(NamedTuple):
    """What the first pass found."""

    reading: Reading  # now with its `inputs`, dates and `dump_pages`
    batches: list[str]
    diagnostics: Diagnostics


class Output:
    """Takes what a source makes of one batch, in any number of languages."""

    def __init__(self, base_iri: str, reading: Reading, parts: Collection[str], batch: int = 0) -> None:
        self.diagnostics = Diagnostics()
        self.writers: dict[str, Writer] = {}  # by language tag
        self.codes: dict[str, str] = {}  # how the source writes each of those languages
        self.tables: dict[str, Path] = {}  # for a source that has no pages: the folder of its lexicon's tables
        self._iris, self._reading, self._parts = Iris(base_iri, reading.namespace), reading, parts
        self._ids = count(batch * _IDS_IN_BATCH)

    def writer(self, language: str, code: str = "", gloss_language: str = "") -> Writer:
        """Give the writer of a language by its BCP 47 tag. Glosses are in the edition's language by default."""
        if language not in self.writers:
            glosses = gloss_language or self._reading.edition or language
            origin = Origin(self._iris, self._reading.wiki or Wiki(), language, glosses)
            self.writers[language], self.codes[language] = Writer(origin, self._parts, self._ids), code or language
        return self.writers[language]

    def add(self, writer: Writer, title: str, revision: int, read: Callable[..., Page | None], *arguments: Any) -> None:
        """Write the page that `read(*arguments)` gives, if any. One that fails costs a warning and nothing else."""
        try:
            if page := read(*arguments):
                writer.page(page, revision)
        except Exception as error:  # whatever a page holds, the others must not suffer
            self.diagnostics.warn("page-failed", title, _cause(error))


class Source(Protocol):
    """The files of one edition, and the languages wanted of them. Making one refuses at once what cannot be built."""

    @property
    def files(self) -> Sequence[Path]: ...

    @property
    def languages(self) -> Sequence[str] | None:
        """The tags of the wanted languages, each of which must have entries. None leaves them to the files."""

    @property
    def reading(self) -> Reading:
        """What is known before the files are read."""

    def survey(self, work: Path, tasks: Tasks) -> Survey:
        """Go through the files. `work` is a folder of the source's own, which every task sees."""

    def write(self, work: Path, batch: str, out: Output) -> None:
        """Write the pages of a batch. Each page of a language is in one batch."""

    def finish(self, work: Path, out: Output) -> None:
        """Add the rest. `out` has a writer for each language found, which knows the `pages` written so far."""


def wiki_credit(wiki: Wiki) -> Credit:
    """Credit the wiki that a dump names, and no other."""
    source = legal(wiki.base) if wiki.host else ""
    if wiki.is_wiktionary:
        rights = f"Derived from Wiktionary ({wiki.host}), written by Wiktionary's contributors, under CC BY-SA 4.0."
        return Credit(title=f"Wiktionary ({wiki.host})", rights=rights, license=CC_BY_SA, source=source)
    name = wiki.name or wiki.host or "an unnamed wiki"
    return Credit(title=name, rights=f"Derived from {name}, and subject to its terms.", license="", source=source)


def _cause(error: Exception) -> str:
    """Say what was raised and where, which is what a bug report needs."""
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    return f"{'/'.join(Path(place.filename).parts[-2:])}:{place.lineno}: {type(error).__name__}: {error}"
