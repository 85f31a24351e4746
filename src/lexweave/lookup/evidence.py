"""Why a candidate is plausible, worked out on request from what editors wrote about the two words."""

import re
from itertools import islice

from lexweave.languages.stemming import WORD, Stemmer
from lexweave.lookup.lexical import Section, word_of
from lexweave.lookup.translations import written_forms
from lexweave.lookup.views import Evidence, SenseSummary, TranslationView
from lexweave.rdf.iris import title_of

MAX_GLOSS_WORDS = 8
MAX_LISTINGS = 200  # of the pages that list a word as their synonym

_WORD = re.compile(WORD)


class Profile:
    """What a word, that is a spelling in one part of speech, can have in common with another."""

    def __init__(self, word: str, sections: list[Section], stemmer: Stemmer) -> None:
        self.word = word
        self._stemmer = stemmer
        self._glosses = [sense.gloss for section in sections for sense in section.summaries.values()]
        self._stems = [set(stemmer.stems(gloss)) for gloss in self._glosses]
        self._translations = {form for section in sections for form in written_forms(section)}
        self._synonyms = _synonyms(sections)

    def shared_with(self, other: Profile, sense: SenseSummary | None) -> Evidence:
        """Compare with a candidate that most likely belongs under `sense`."""
        forms = sorted((form.language or "", form.value) for form in self._translations & other._translations)
        return Evidence(
            translations=[TranslationView(*form) for form in forms],
            gloss_words=self._gloss_words([sense.gloss] if sense else self._glosses, other),
            synonyms=sorted(self._synonyms & other._synonyms - {self.word, other.word, ""}),
            mentioned_in=[one.word for one, two in ((self, other), (other, self)) if one._mentions(two.word)],
        )

    def _gloss_words(self, glosses: list[str], other: Profile) -> list[str]:
        """Give the words, as we spell them, that one of `glosses` shares with the most similar gloss of `other`."""
        ours = [(gloss, set(self._stemmer.stems(gloss))) for gloss in glosses]
        overlaps = ((gloss, stems & theirs) for gloss, stems in ours for theirs in other._stems)
        gloss, shared = max(overlaps, key=lambda overlap: len(overlap[1]), default=("", set()))
        words = self._stemmer.words(gloss)
        spellings = dict(zip(self._stemmer.stem_words(words), words, strict=True))
        return [word for stem, word in spellings.items() if stem in shared][:MAX_GLOSS_WORDS]

    def _mentions(self, word: str) -> bool:
        phrase = " ".join(_WORD.findall(word.casefold()))
        using = (gloss for gloss in map(str.casefold, self._glosses) if word.casefold() in gloss)
        return bool(phrase) and any(f" {phrase} " in f" {' '.join(_WORD.findall(gloss))} " for gloss in using)


def _synonyms(sections: list[Section]) -> set[str]:
    """Give the synonyms that the word lists, and those that list it."""
    sources = [source for section in sections for source in (section.entry, *section.senses)]
    page = sections[0].entry.subject("dbnary:describes") if sections else None
    if page is None:
        return {word_of(target) for source in sources for target in source.objects("lexinfo:synonym")}
    listed = {title_of(target.iri) for source in sources for target in source.objects("dbnary:synonym")}
    return listed | set(map(word_of, islice(page.subjects("dbnary:synonym"), MAX_LISTINGS)))
