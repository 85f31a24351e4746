"""OntoLex files as a source. Their triples are copied as they are, and read into tables."""

from collections.abc import Sequence
from copy import replace
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from lexweave.compressed import input_file
from lexweave.diagnostics import Diagnostics
from lexweave.errors import InputError
from lexweave.languages.codes import iso3
from lexweave.manifest import Credit, Reading, SourceKind
from lexweave.ontolex.facts import SavedFacts, gather, save_facts
from lexweave.ontolex.foreign import rdf_files, valid_triples
from lexweave.ontolex.reader import tabulate
from lexweave.rdf.iris import DBNARY, legal, local_name
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.parts import LEXICON
from lexweave.scratch import restore, save
from lexweave.sources import CC_BY_SA, Output, Survey, Tasks

_TABLES = "tables"


@dataclass(frozen=True)
class OntolexFiles:
    """One lexicon: that of `language`, or else of the commonest. Relative IRIs are resolved against `base`."""

    files: Sequence[Path]
    base: str
    language: str | None
    languages = None

    @classmethod
    def of(cls, paths: list[Path], base: str, language: str | None) -> Self:
        """Refuse at once a file that cannot be opened, or whose syntax is not known."""
        return cls(rdf_files(paths), base, language and language.strip().lower())

    @property
    def reading(self) -> Reading:
        """Nothing is known before the files are read."""
        return Reading(kind=SourceKind.ONTOLEX, edition=None, namespace="", credit=Credit("", "", "", ""), inputs=[])

    def survey(self, work: Path, tasks: Tasks) -> Survey:
        """Check the triples, and join them into tables."""
        diagnostics = Diagnostics()
        for found in tasks.map(_copy, [(file.resolve(), self.base, work, n) for n, file in enumerate(self.files)]):
            diagnostics.merge(found)
        batches = sorted(path.name for path in work.glob("*.nt"))
        tasks.map(_gather, [(work, batch) for batch in batches])
        language, credit = tasks.run(_tabulate, work, batches, self.language)
        inputs, namespace = list(map(input_file, self.files)), iso3(language) or local_name(language)
        return Survey(replace(self.reading, namespace=namespace, credit=credit, inputs=inputs), batches, diagnostics)

    def write(self, work: Path, batch: str, out: Output) -> None:
        """Pass some triples on."""
        lexicon = Lexicon.load(work / _TABLES)
        out.writer(lexicon.language, gloss_language=lexicon.gloss_language).blocks[LEXICON].append(
            restore(work / batch)
        )

    def finish(self, work: Path, out: Output) -> None:
        """Pass the tables on."""
        out.tables |= dict.fromkeys(out.writers, work / _TABLES)


def _copy(path: Path, base: str, work: Path, number: int) -> Diagnostics:
    diagnostics = Diagnostics()
    for place, triples in enumerate(valid_triples(path, base, diagnostics)):
        save(work / f"{number:04}-{place:06}.nt", triples)
    return diagnostics


def _gather(work: Path, batch: str) -> None:
    save_facts([gather(restore(work / batch))], work / "facts" / batch)


def _tabulate(work: Path, batches: Sequence[str], language: str | None) -> tuple[str, Credit]:
    facts = SavedFacts([work / "facts" / batch for batch in batches])
    licenses, rights = (facts[name]["text"].unique().sort().to_list() for name in ("dcterms:license", "dcterms:rights"))
    lexicon = tabulate(facts, language)
    if lexicon.entries.is_empty():
        raise InputError(f"The files hold no OntoLex entry{f' in the language {language!r}' if language else ''}.")
    lexicon.save(work / _TABLES)
    return lexicon.language, _credit(lexicon.entries["iri"][0], licenses, rights)


def _credit(some_entry: str, licenses: Sequence[str], rights: Sequence[str]) -> Credit:
    """Pass on the credit of an existing lexicon. DBnary's files state none, but their terms are known."""
    if some_entry.startswith(DBNARY):
        notice = "Derived from DBnary, and so from Wiktionary, written by Wiktionary's contributors, under CC BY-SA."
        return Credit(title="DBnary", rights=notice, license=CC_BY_SA, source=DBNARY)
    notice = " ".join(rights) or "Derived from an OntoLex lexicon, and subject to its terms."
    iri = next((legal(name) for name in licenses if name.startswith(("http://", "https://"))), "")
    return Credit(title="An OntoLex lexicon", rights=notice, license=iri, source="")
