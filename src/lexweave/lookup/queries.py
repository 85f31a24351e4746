"""The named queries, and giving one a word, a language, an IRI or a lexicon.

A parameter is a line such as `VALUES ?word { "page"@en }`. Its example is replaced by a term that the RDF library
spells, so an argument can never become part of the query's syntax.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Self
from unicodedata import normalize

from pyoxigraph import Literal, NamedNode, QuerySolutions

from lexweave.bundled import QUERIES
from lexweave.errors import InputError
from lexweave.languages.codes import iso3
from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.holdings import Holding
from lexweave.lookup.language_names import typed_language
from lexweave.lookup.lexical import written_reps
from lexweave.lookup.pasted import pasted_iris
from lexweave.lookup.resources import sparql, term
from lexweave.lookup.spelling import tidy
from lexweave.rdf.vocabulary import PREFIXES

LEXICON = "lexicon"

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
#: A comment that names an entry: a variable, or a variable and the path from it to one.
_NARROWING = re.compile(r"# lexicon: (?P<variable>\?\w+)(?P<path>[^\r\n]*)")
_SURROGATE = re.compile("[\\ud800-\\udfff]")


@dataclass(frozen=True)
class NamedQuery:
    """A query whose first comment line is its title, and whose next ones describe it."""

    name: str
    title: str
    description: str
    text: str
    bundled: bool = False

    @classmethod
    def parse(cls, name: str, text: str, bundled: bool = False) -> Self:
        """Read a query's opening comment."""
        comment = [line.lstrip("# ") for line in takewhile(lambda line: line.startswith("#"), text.splitlines())]
        return cls(name, " ".join(comment[:1]), " ".join(comment[1:]), text, bundled)

    @cached_property
    def variables(self) -> list[str]:
        """The variables that arguments fill."""
        return [line["variable"] for line in _VALUES.finditer(self.text)]

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        """Which of "word", "language" and "iri" it takes. Any query that can be narrowed also takes "lexicon"."""
        return tuple(dict.fromkeys(name for variable in self.variables for name in _PARAMETERS[variable]))

    @property
    def is_look_up(self) -> bool:
        """Whether it starts from a word or an IRI, and so is quick."""
        return "word" in self.parameters or "iri" in self.parameters

    def bind(self, dictionary: Dictionary, arguments: Mapping[str, str]) -> str:
        """Give the query for these arguments, with those of `completed` for any that are absent."""
        return self._filled(dictionary, self.completed(dictionary, arguments))

    def completed(self, dictionary: Dictionary, arguments: Mapping[str, str]) -> dict[str, str]:
        """Check arguments, and add the example's. A bundled one that finds nothing gives way to one that does."""
        for name, value in arguments.items():
            if name not in (*self.parameters, LEXICON):
                takes = " and ".join(self.parameters) or "no parameter"
                raise InputError(f"The query {self.name} takes {takes}, not {name!r}.")
            if not value.strip() or _SURROGATE.search(value):
                raise InputError(f"The {name} is empty, or is not UTF-8 text.")
        example = self._example()
        if not self.bundled or not self.parameters or self.parameters[0] in arguments:
            return example | dict(arguments)
        from lexweave.lookup.examples import trial_arguments

        lexicon = dictionary.choose(arguments.get(LEXICON))
        for trial in trial_arguments(dictionary, self.text, self.variables[0], example, lexicon):
            tried = example | trial | dict(arguments)
            if not self.is_look_up or self._has_rows(dictionary, tried):  # any other query may take minutes
                return tried
        return example | dict(arguments)

    def _has_rows(self, dictionary: Dictionary, arguments: Mapping[str, str]) -> bool:
        rows = dictionary.store.query(self._filled(dictionary, arguments))
        return isinstance(rows, QuerySolutions) and next(rows, None) is not None

    def _example(self) -> dict[str, str]:
        example: dict[str, str] = {}
        for line in _VALUES.finditer(self.text):
            values = line["example"].removeprefix(PREFIXES["lexvo"]), line["tag"] or "und"
            example |= dict(zip(_PARAMETERS[line["variable"]], values, strict=False))
        return example

    def _filled(self, dictionary: Dictionary, arguments: Mapping[str, str]) -> str:
        lexicon = dictionary.choose(arguments.get(LEXICON))

        def filled(line: re.Match[str]) -> str:
            values = _values(line["variable"], dictionary, arguments, lexicon)
            return f"VALUES ?{line['variable']} " + sparql(t"{{ {values} }}")

        text = self.text
        if lexicon and len(dictionary.holdings) > 1:
            text, places = _NARROWING.subn(lambda line: _filter(line, dictionary.holdings[lexicon]), text)
            if not places and "word" not in self.variables:
                advice = "add the line `# lexicon: ?entry` after a pattern that finds an entry"
                raise InputError(f"The query {self.name} has no place for a lexicon: {advice}.")
        return _VALUES.sub(filled, text)


def named_queries() -> dict[str, NamedQuery]:
    """Read the bundled queries, in order of name."""
    paths = sorted(QUERIES.glob("*.rq"), key=lambda path: path.stem)
    return {path.stem: NamedQuery.parse(path.stem, path.read_text(encoding="utf-8"), bundled=True) for path in paths}


def _filter(line: re.Match[str], holding: Holding) -> str:
    """Keep the rows whose entry is in a lexicon. Each test is a seek, where a join could scan the lexicon."""
    entry = "?entryOfLexicon" if line["path"].strip() else line["variable"]
    if holding.minted:
        lexicon = NamedNode(holding.iris.lexicon(holding.language))
        test = sparql(t"FILTER EXISTS {{ {lexicon} {term('lime:entry')} ") + f"{entry} }}"
    else:
        path = sparql(t"{term('ontolex:canonicalForm')}/{term('ontolex:writtenRep')}")
        in_language = sparql(t"FILTER LANGMATCHES(LANG(?formOfLexicon), {holding.language})")
        foreign = f"FILTER (!STRSTARTS(STR({entry}), " + sparql(t"{holding.iris.base}))")
        test = f"FILTER EXISTS {{ {entry} {path} ?formOfLexicon {in_language} }} {foreign}"
    return f"FILTER EXISTS {{ {line['variable']}{line['path']} {entry} {test} }}" if line["path"].strip() else test


def _values(
    variable: str, dictionary: Dictionary, arguments: Mapping[str, str], lexicon: str | None
) -> list[Literal] | list[NamedNode]:
    match variable:
        case "word":
            return _written_forms(dictionary, arguments["word"], lexicon)
        case "foreignWord":
            word = normalize("NFC", " ".join(arguments["word"].split()))
            return [Literal(word, language=typed_language(arguments["language"]))]
        case "language":
            return [Literal("*" if arguments["language"].strip() == "*" else typed_language(arguments["language"]))]
        case "targetLanguage":
            tag = typed_language(arguments["language"])
            return [NamedNode(PREFIXES["lexvo"] + code)] if (code := iso3(tag)) else [Literal(tag)]
        case _:
            return _nodes(dictionary, arguments["iri"])


def _nodes(dictionary: Dictionary, pasted: str) -> list[NamedNode]:
    found = [dictionary.resource(iri) for iri in pasted_iris(pasted, dictionary.generation.base_iri)]
    return [NamedNode(next((each for each in found if each.is_described() or each.is_mentioned()), found[0]).iri)]


def _written_forms(dictionary: Dictionary, typed: str, lexicon: str | None) -> list[Literal]:
    """Tag a word as each lexicon does. One that was not built here may have regional tags or none."""
    word = next(iter(dictionary.index.headwords(typed, lexicon)), tidy(typed))
    entries = (iri for iris in dictionary.index.entries(word, lexicon).values() for iri in iris)
    written = {
        text for iri in entries for text in written_reps(dictionary.resource(iri)) if tidy(text.value) == tidy(word)
    }
    language = dictionary.holdings[lexicon or next(iter(dictionary.holdings))].language
    return sorted(written, key=str) or [Literal(word, language=language)]
