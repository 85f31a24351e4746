"""The named queries, and giving one a word, a language or an IRI.

A parameter is a line such as `VALUES ?word { "page"@en }`. Its example is replaced by a term that the RDF library
spells, so an argument can never become part of the query's syntax.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, takewhile
from typing import Self
from unicodedata import normalize
from urllib.parse import unquote

from pyoxigraph import Literal, NamedNode

from lexweave.bundled import QUERIES
from lexweave.errors import InputError
from lexweave.languages.codes import iso3, language_tag
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.spelling import tidy
from lexweave.rdf.iris import DBNARY, Iris, dbnary_name, legal
from lexweave.rdf.vocabulary import PREFIXES
from lexweave.settings import DEFAULT_BASE_IRI

#: The parameters that fill each variable.
_PARAMETERS = {
    "word": ("word",),
    "foreignWord": ("word", "language"),
    "language": ("language",),
    "targetLanguage": ("language",),
    "iri": ("iri",),
}
_VALUES = re.compile(
    rf"""VALUES \?(?P<variable>{"|".join(_PARAMETERS)}) \{{ ["<](?P<example>[^">]*)[">](?:@(?P<tag>[\w-]+))? \}}"""
)
_SURROGATE = re.compile("[\\ud800-\\udfff]")
_EXAMPLE_NAMESPACE = Iris(DEFAULT_BASE_IRI, "eng").namespace


@dataclass(frozen=True)
class NamedQuery:
    """A query whose first comment line is its title, and whose next ones describe it."""

    name: str
    title: str
    description: str
    text: str

    @classmethod
    def parse(cls, name: str, text: str) -> Self:
        """Read a query's opening comment."""
        comment = [line.lstrip("# ") for line in takewhile(lambda line: line.startswith("#"), text.splitlines())]
        return cls(name, " ".join(comment[:1]), " ".join(comment[1:]), text)

    @cached_property
    def variables(self) -> list[str]:
        """The variables that arguments fill."""
        return [line["variable"] for line in _VALUES.finditer(self.text)]

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        """Which of "word", "language" and "iri" it takes."""
        return tuple(dict.fromkeys(name for variable in self.variables for name in _PARAMETERS[variable]))

    def bind(self, dictionary: Dictionary, arguments: Mapping[str, str]) -> str:
        """Give the query for these arguments. Where one is absent, the example is kept, in the dictionary's terms."""
        for name, value in arguments.items():
            if name not in self.parameters:
                takes = " and ".join(self.parameters) or "no parameter"
                raise InputError(f"The query {self.name} takes {takes}, not {name!r}.")
            if not value.strip() or _SURROGATE.search(value):
                raise InputError(f"The {name} is empty, or is not UTF-8 text.")

        def filled(line: re.Match[str]) -> str:
            return f"VALUES ?{line['variable']} {{ {' '.join(map(str, _values(line, dictionary, arguments)))} }}"

        return _VALUES.sub(filled, self.text)


def named_queries() -> dict[str, NamedQuery]:
    """Read the bundled queries, in order of name."""
    paths = sorted(QUERIES.glob("*.rq"), key=lambda path: path.stem)
    return {path.stem: NamedQuery.parse(path.stem, path.read_text(encoding="utf-8")) for path in paths}


def pasted_iris(pasted: str) -> list[NamedNode]:
    """Give the IRIs that a pasted one may stand for: an address bar turns DBnary's into https, and escapes letters."""
    iri = pasted.strip().removeprefix("<").removesuffix(">")
    spellings = [iri]
    namespace, _, name = iri.replace("https://", "http://", 1).rpartition("/")
    if namespace.startswith(DBNARY):
        spellings.append(f"{namespace}/{'_'.join(map(dbnary_name, unquote(name).split('_')))}")
    try:
        return list(dict.fromkeys(NamedNode(legal(spelling)) for spelling in spellings))
    except ValueError:
        raise InputError(f"Give a whole IRI, such as {DBNARY}eng/page.") from None


def _values(line: re.Match[str], dictionary: Dictionary, arguments: Mapping[str, str]) -> Sequence[Literal | NamedNode]:
    example = line["example"]
    match line["variable"]:
        case "word":
            return _written_forms(dictionary, arguments.get("word", example))
        case "foreignWord":
            word = normalize("NFC", " ".join(arguments.get("word", example).split()))
            return [Literal(word, language=_tag(arguments.get("language", line["tag"])))]
        case "language":
            language = arguments.get("language", example)
            return [Literal(language if language == "*" else _tag(language))]
        case "targetLanguage":
            tag = _tag(arguments.get("language", example.removeprefix(PREFIXES["lexvo"])))
            return [NamedNode(PREFIXES["lexvo"] + code) if (code := iso3(tag)) else Literal(tag)]
        case _:
            ours = dictionary.generation.iris.namespace
            return pasted_iris(arguments.get("iri", example.replace(_EXAMPLE_NAMESPACE, ours)))


def _written_forms(dictionary: Dictionary, typed: str) -> list[Literal]:
    """A build tags every word alike. Another lexicon may have regional tags or none, so its forms are read."""
    word = next(iter(dictionary.index.spellings(typed)), tidy(typed))
    entries = [] if dictionary.generation.report["edition"] else chain(*dictionary.index.entries(word).values())
    forms = (form for iri in entries for form in dictionary.resource(iri).objects("ontolex:canonicalForm"))
    written = {text for form in forms for text in form.literals("ontolex:writtenRep") if text.value == word}
    return sorted(written, key=str) or [Literal(word, language=dictionary.generation.language)]


def _tag(code: str) -> str:
    tag = language_tag(code)
    if tag is None:
        raise InputError(f"{code[:40]!r} is not a language code: give one such as de or deu.")
    return tag
