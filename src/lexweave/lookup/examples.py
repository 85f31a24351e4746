"""Arguments to try a named query with, where its own example finds nothing in a publication."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from pyoxigraph import DefaultGraph

from lexweave.lookup.dictionary import Dictionary
from lexweave.lookup.lexical import page_of, word_of
from lexweave.lookup.resources import Node, Resource, term
from lexweave.lookup.translations import written_forms
from lexweave.rdf.vocabulary import PREFIXES

_COMMON_WORDS = 12
_LANGUAGES = {"de": 0, "en": 1, "fr": 2}
_USES = 3  # of each term of a query
_TERM = re.compile(rf"\b(?:{'|'.join(PREFIXES)}):\w+")
_TOWARDS_A_WORD = "vartrans:source", "dbnary:isTranslationOf", "ontolex:lexicalizedSense"


def trial_arguments(
    dictionary: Dictionary, query: str, variable: str, example: dict[str, str], lexicon: str | None
) -> Iterator[dict[str, str]]:
    """Give the example, then arguments from common words, and then from words that use the query's terms.

    A language is always one that a common word is translated into: German, as in the examples, if that will do.
    """
    if variable != "targetLanguage":
        yield example
    for word in chain(dictionary.index.common_words(_COMMON_WORDS, lexicon), _users(dictionary, query)):
        for iris in islice(dictionary.index.entries(word, lexicon).values(), 1):
            entries = list(map(dictionary.resource, iris))
            if variable == "word":
                yield {"word": word}
            elif variable == "iri":
                page = page_of(entries[0]) or entries[0]
                theirs = page.object("owl:sameAs") if "dbnary" in example["iri"] else None
                yield {"iri": (theirs or page).iri}
            elif forms := [form for entry in entries for form in written_forms(entry) if form.language]:
                form = min(forms, key=lambda form: (_LANGUAGES.get(form.language or "", 3), str(form)))
                yield {"language": form.language or ""} | ({"word": form.value} if variable == "foreignWord" else {})


def _users(dictionary: Dictionary, query: str) -> Iterator[str]:
    for node in map(term, dict.fromkeys(_TERM.findall(query))):
        as_property = dictionary.store.quads_for_pattern(None, node, None, DefaultGraph())
        as_value = dictionary.store.quads_for_pattern(None, None, node, DefaultGraph())
        for quad in chain(islice(as_property, _USES), islice(as_value, _USES)):
            if isinstance(quad.subject, Node):
                user = Resource(dictionary.store, quad.subject)
                yield word_of(next((found for name in _TOWARDS_A_WORD for found in user.objects(name)), user))
