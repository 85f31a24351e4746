"""The four graphs of Sajous et al. 2010, section 4.2, each as a matrix with a row for every word.

No column is shared between parts of speech, so one matrix holds the paper's separate graph for each of them.
"""

from scipy.sparse import csr_array

from lexweave.graph.arrays import with_values
from lexweave.graph.products import identity, incidence, side_by_side, summed
from lexweave.graph.space import GlossSpace
from lexweave.graph.words import Words, dense_ids
from lexweave.model import Kind
from lexweave.settings import WalkGraph


def bipartite_graph(name: WalkGraph, words: Words, space: GlossSpace) -> csr_array:
    """Build one of the graphs."""
    match name:
        case WalkGraph.SYNONYMS:
            return synonymy_graph(words)
        case WalkGraph.TRANSLATIONS:
            return translation_graph(words)
        case WalkGraph.GLOSSES:
            return words.within_pos(with_values(words.pool(space.counts), 1))
        case WalkGraph.BOTH:
            return side_by_side(synonymy_graph(words), translation_graph(words))


def synonymy_graph(words: Words) -> csr_array:
    """Link each word to the copies of itself and of its known synonyms."""
    return summed(words.related([Kind.SYNONYM]), identity(len(words)))


def translation_graph(words: Words) -> csr_array:
    """Link each word to its translations."""
    translations = words.lexicon.translations
    rows = words.of_entry[translations["entry"].to_numpy()]
    columns = dense_ids(translations.select("language", "word", pos=words.pos[rows]))
    return incidence(rows, columns, (len(words), int(columns.max(initial=0)) + 1))
