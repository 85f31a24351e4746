"""A publication may have thousands of tiny lexicons. Most hold no pair that is worth the cost of making matrices."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from lexweave.graph.stage import TINY
from lexweave.languages.stemming import Stemmer
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.shelf import Shelved
from lexweave.settings import Settings, SynonymMethod
from lexweave.synonyms.other_lexicons import informants
from lexweave.synonyms.ranker import PUBLICATION_FLOOR
from lexweave.synonyms.suggester import publication_floor

_MIN_OVERLAP = 0.5  # of the shorter of two glosses


def is_hopeless(lexicon: Lexicon, settings: Settings, others: Sequence[Shelved]) -> bool:
    """Tell that a lexicon is tiny, and that no two of its words share enough to reach the floor."""
    if len(lexicon.entries) >= TINY or len(lexicon.senses) > 3 * TINY or settings.suggest_translations:
        return False
    words = lexicon.entries.select("word", "pos").rows()
    if len(set(words)) == len({pos for _, pos in words}):
        return True
    if settings.synonyms is SynonymMethod.WALK or publication_floor(settings) < PUBLICATION_FLOOR:
        return False
    links = [(words[entry], target) for entry, target in lexicon.relations.select("entry", "target").rows()]
    listed = {frozenset((word, target)) for (word, _), target in links}
    holders = defaultdict(set)
    for (word, pos), target in links:
        holders[target, pos].add(word)
        holders[word, pos].add(target)
    for entry, foreign in lexicon.translations.select("entry", "word").rows():
        holders[foreign.lower(), words[entry][1]].add(words[entry][0])
    spellings = {word for word, _ in words}
    if any(len(group & spellings) > 1 for group in holders.values()) or informants(lexicon, others):
        return False
    stemmer = Stemmer(lexicon.gloss_language)
    texts = [*lexicon.senses.select("entry", "gloss").rows(), *enumerate(word for word, _ in words)]
    senses = [(*words[entry], stems) for entry, text in texts if (stems := set(stemmer.stems(text)))]
    return not any(
        len(stems & theirs) >= _MIN_OVERLAP * min(len(stems), len(theirs)) and frozenset((word, other)) not in listed
        for (word, pos, stems), (other, other_pos, theirs) in combinations(senses, 2)
        if pos == other_pos and word != other
    )
