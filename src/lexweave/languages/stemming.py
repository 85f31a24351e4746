"""From the text of a gloss to its stems: the papers' stop-word removal and lemmatisation."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import snowballstemmer

from lexweave.languages.facts import facts_of, primary

#: A word is a run of anything but spaces and punctuation, so combining marks stay in it. Polars reads this too.
WORD = r"[^\s\x00-/:-@\[-`{-\xbf\xd7\xf7\u2000-\u206f\u3000-\u303f]+"

_WORD = re.compile(WORD)
_FILE = "stemmer.json"
# The algorithms that both PyStemmer and snowballstemmer have. Only the first knows them by language code.
_NAMES = """ar:arabic ca:catalan cs:czech da:danish de:german el:greek en:english eo:esperanto es:spanish et:estonian
eu:basque fa:persian fi:finnish fr:french ga:irish hi:hindi hu:hungarian hy:armenian id:indonesian it:italian
lt:lithuanian nb:norwegian ne:nepali nl:dutch no:norwegian pl:polish pt:portuguese ro:romanian ru:russian sr:serbian
st:sesotho sv:swedish ta:tamil tr:turkish yi:yiddish"""
_ALGORITHMS = dict(pair.split(":") for pair in _NAMES.split())


def listed_stop_words(language: str) -> frozenset[str]:
    """Give the function words of a language, or an empty set."""
    return frozenset(facts_of(language).get("stop_words", "").split())


class Stemmer:
    """Snowball stems for one language. A language that Snowball lacks keeps its lower-cased words."""

    def __init__(self, language: str, stop_words: Iterable[str] | None = None) -> None:
        self.language = language
        self.stop_words = listed_stop_words(language) if stop_words is None else frozenset(stop_words)
        algorithm = _ALGORITHMS.get(primary(language))
        self._stem_words = snowballstemmer.stemmer(algorithm).stemWords if algorithm else list

    def stems(self, text: str) -> list[str]:
        """Give the stems of a text in order, without its stop words.

        >>> Stemmer("en").stems("One side of the printed pages.")
        ['one', 'side', 'print', 'page']
        """
        return self.stem_words(self.words(text))

    def words(self, text: str) -> list[str]:
        """Give the lower-cased words that `stems` stems."""
        return [word for word in _WORD.findall(text.lower()) if word not in self.stop_words]

    def stem_words(self, words: list[str]) -> list[str]:
        """Stem lower-cased words, one for one."""
        return list(self._stem_words(words))

    def save(self, folder: Path) -> None:
        """Keep the language and the stop words, which may have been found by frequency."""
        state = {"language": self.language, "stop_words": sorted(self.stop_words)}
        (folder / _FILE).write_text(json.dumps(state), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Read what `save` wrote. A generation's model folder has the stemmer of its build."""
        return cls(**json.loads((folder / _FILE).read_bytes()))
