"""An invented dictionary in which the true synonyms are known, and a way to run the suggester on any lexicon."""

import random

import numpy as np

from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words
from lexweave.settings import Settings
from lexweave.synonyms import suggester
from lexweave.synonyms.offered import offered_pairs
from tests.senses.lexicons import relation, table

LANGUAGES = ("de", "es", "fi", "fr", "it", "nl")


def invented(meanings=150, *, listed=0.3, seed=0):
    """Give entries for `lexicon`, and the meaning of each word. Four words share a meaning, and ten meanings a field.

    Each word has some of its meaning's gloss words and translations, and lists a synonym with the chance `listed`.
    """
    chance = random.Random(seed)

    def coin():
        return "".join(chance.choice("bdfgjlmnptvwz") + chance.choice("aiou") for _ in range(4)) + "m"

    entries, meaning_of = {}, {}
    fields = [[coin() for _ in range(12)] for _ in range(meanings // 10 + 1)]
    for meaning in range(meanings):
        names, terms = [coin() for _ in range(4)], [coin() for _ in range(4)]
        foreign = {language: coin() for language in LANGUAGES}
        for name in names:
            gloss = " ".join(chance.sample(terms, 2) + chance.sample(fields[meaning // 10], 3))
            translations = {
                tag: foreign[tag] if chance.random() < 0.6 else coin() for tag in chance.sample(LANGUAGES, 4)
            }
            stated = [relation("synonym", other) for other in names if other < name and chance.random() < listed]
            entries[name], meaning_of[name] = [f"A {gloss}.", table("", **translations), *stated], meaning
    return entries, meaning_of


class Run:
    """A prepared lexicon."""

    def __init__(self, lexicon, folder, *, model=None, rejected=frozenset(), others=(), offered=None, **settings):
        self.lexicon, self.model = lexicon, model or folder / "model"
        space = (GlossSpace.reuse if model else GlossSpace.fit)(lexicon, self.model, folder)
        words, settings = Words.of(lexicon), Settings(**settings)
        offered = offered and offered_pairs(offered, words)[0]
        suggester.prepare(words, space, settings, folder, rejected=rejected, others=others, offered=offered)
        self.suggester = suggester.Suggester(folder, settings)
        self.entries = np.arange(lexicon.entries.height)

    def pair(self, word, candidate):
        """Give the published row of two words, or None."""
        words = self.lexicon.entries["word"]
        rows = self.suggester.suggest(self.entries).iter_rows(named=True)
        return next((row for row in rows if (words[row["source"]], words[row["target"]]) == (word, candidate)), None)

    def lists(self):
        """Give each word's candidates, best first."""
        words, lists = self.lexicon.entries["word"], {}
        for source, target in self.suggester.suggest(self.entries).sort("rank").select("source", "target").rows():
            lists.setdefault(words[source], []).append(words[target])
        return lists
