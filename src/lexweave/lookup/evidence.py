"""Why a candidate was suggested: the kinds of evidence that raised its score, each with what the two words share."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from operator import attrgetter

from pyoxigraph import Literal

from lexweave.languages.stemming import WORD, Stemmer
from lexweave.lookup.lexical import page_of, pos_of, word_of
from lexweave.lookup.resources import Resource, select
from lexweave.lookup.scope import Scope
from lexweave.lookup.translations import count_translations, forms_in, written_forms
from lexweave.lookup.views import CandidateView, Evidence, TranslationView
from lexweave.rdf.iris import title_of

MAX_GLOSS_WORDS = 8
MAX_LISTINGS = 200  # of the pages that list a word as their synonym
FEW_TRANSLATIONS = 16  # which are quicker to read than to look for

_WORD = re.compile(WORD)
_LIKELY_LANGUAGES = "deu", "fra", "eng", "spa", "ita", "rus"
_SHOWN = "translations", "glosses", "synonyms", "definition"  # where the method names no kinds


def explained(scope: Scope, word: str, candidates: list[CandidateView], brief: bool) -> list[CandidateView]:
    """Add the evidence to a word's candidates. If `brief`, shared translations are sought in a few languages."""
    if not candidates:
        return []
    stemmer = Stemmer(scope.own.gloss_language)  # one for each look-up: it is not thread-safe
    ours = {pos: _Profile(scope, word, pos) for pos in {candidate.pos for candidate in candidates}}
    found = []
    for candidate in candidates:
        own, other = ours[candidate.pos], _Profile(scope, candidate.word, candidate.pos)
        kinds = own.entries[0].named(candidate.iri).text("lw:evidence").split()
        shown = kinds or _SHOWN
        pairs = (own, other), (other, own)
        evidence = Evidence(
            translations=_shared_translations(own, other, brief and scope.own.minted)
            if "translations" in shown
            else [],
            gloss_words=_gloss_words(stemmer, candidate, own, other) if "glosses" in shown else [],
            synonyms=sorted(own.synonyms & other.synonyms - {word, other.word, ""}) if "synonyms" in shown else [],
            mentioned_in=[one.word for one, two in pairs if "definition" in shown and one.mentions(two.word)],
            kinds=kinds,
        )
        found.append(replace(candidate, evidence=evidence))
    return found


class _Profile:
    """What a word, that is a spelling in one part of speech, can have in common with another."""

    def __init__(self, scope: Scope, word: str, pos: str) -> None:
        self.word = word
        self._scope = scope
        self._forms: dict[str, set[Literal]] = {}
        entries = scope.entries(word)
        self.entries = [entry for entry in entries if len(entries) == 1 or pos_of(entry) == pos] or entries

    @cached_property
    def senses(self) -> list[Resource]:
        return [sense for entry in self.entries for sense in self._scope.senses(entry)]

    @cached_property
    def glosses(self) -> list[str]:
        return sorted(map(self._scope.gloss, self.senses))

    @cached_property
    def translation_count(self) -> int:
        return sum(map(count_translations, self.entries))

    @cached_property
    def rough_count(self) -> int:
        """The number of its translations if they are few, else any greater number."""
        return sum(count_translations(entry, FEW_TRANSLATIONS + 1) for entry in self.entries)

    @cached_property
    def translations(self) -> set[Literal]:
        return {form for entry in self.entries for form in written_forms(entry)}

    @cached_property
    def synonyms(self) -> set[str]:
        """The synonyms that the word lists, and those that list it."""
        sources = self.entries + self.senses
        page = page_of(self.entries[0]) if self.entries else None
        if page is None:
            return {word_of(target) for source in sources for target in source.objects("lexinfo:synonym")}
        listed = {title_of(target.iri) for source in sources for target in source.objects("dbnary:synonym")}
        return listed | set(map(self._scope.word, islice(page.subjects("dbnary:synonym"), MAX_LISTINGS)))

    def forms_in(self, code: str) -> set[Literal]:
        if code not in self._forms:
            self._forms[code] = {form for entry in self.entries for form in forms_in(entry, code)}
        return self._forms[code]

    def mentions(self, word: str) -> bool:
        phrase = " ".join(_WORD.findall(word.casefold()))
        using = (gloss for gloss in map(str.casefold, self.glosses) if word.casefold() in gloss)
        return bool(phrase) and any(f" {phrase} " in f" {' '.join(_WORD.findall(gloss))} " for gloss in using)


def _shared_translations(one: _Profile, other: _Profile, brief: bool) -> list[TranslationView]:
    count = attrgetter("rough_count" if brief else "translation_count")
    few, many = sorted((one, other), key=count)
    if not count(few) or count(many) <= FEW_TRANSLATIONS:
        forms = few.translations and few.translations & many.translations
    elif brief:
        shared = ((ours := few.forms_in(code)) and ours & many.forms_in(code) for code in _LIKELY_LANGUAGES)
        forms = {form for found in islice(filter(None, shared), 2) for form in found}
    else:
        forms = set(_also_in(few, many))
    return [TranslationView(*form) for form in sorted((form.language or "", form.value) for form in forms)]


def _also_in(few: _Profile, many: _Profile) -> Iterator[Literal]:
    """Look each of the few translations up among the many, which are then never read."""
    for ours in few.entries:
        for theirs in many.entries:
            query = t"""SELECT ?form {{ ?item dbnary:isTranslationOf {ours} ; dbnary:writtenForm ?form
                FILTER EXISTS {{ ?same dbnary:writtenForm ?form
                    FILTER EXISTS {{ ?same dbnary:isTranslationOf {theirs} }} }}
            }}"""
            yield from (form for (form,) in select(ours.store, query))


def _gloss_words(stemmer: Stemmer, candidate: CandidateView, own: _Profile, other: _Profile) -> list[str]:
    """Give the words, as we spell them, that the two senses share. An unknown sense is the most similar one."""
    ours = [candidate.sense.gloss] if candidate.sense else own.glosses
    theirs = [candidate.target_sense.gloss] if candidate.target_sense else other.glosses
    stems = {gloss: set(stemmer.stems(gloss)) for gloss in ours + theirs}
    overlaps = ((gloss, stems[gloss] & stems[similar]) for gloss in ours for similar in theirs)
    gloss, shared = max(overlaps, key=lambda overlap: len(overlap[1]), default=("", set()))
    words = stemmer.words(gloss)
    spellings = dict(zip(stemmer.stem_words(words), words, strict=True))
    return [word for stem, word in spellings.items() if stem in shared][:MAX_GLOSS_WORDS]
