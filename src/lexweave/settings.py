"""The choices that decide what inference publishes."""

from dataclasses import dataclass
from enum import StrEnum

from lexweave.errors import InputError

DEFAULT_BASE_IRI = "http://localhost:8000/"
MAX_STEPS = 10
MAX_LIST = 100


class SynonymMethod(StrEnum):
    """How candidates are found."""

    RANKED = "ranked"  # walks propose, and a ranker trained on the dictionary decides
    WALK = "walk"  # Sajous et al. 2010


class WalkGraph(StrEnum):
    """The bipartite graphs of Sajous et al. 2010, section 4.2."""

    SYNONYMS = "synonyms"
    TRANSLATIONS = "translations"
    GLOSSES = "glosses"
    BOTH = "synonyms+translations"


class Measure(StrEnum):
    """The similarity measures of Sajous et al. 2010, equations 2 to 6."""

    SIMPLE = "simple"
    AVG = "avg"
    COS = "cos"
    DOT = "dot"
    ZKL = "zkl"


class LinkMethod(StrEnum):
    """How target senses are chosen."""

    WEIGHTED = "weighted"
    WIKMSS = "wikmss"  # Bawakid 2016
    LEVENSHTEIN = "levenshtein"
    FIRST_SENSE = "first-sense"


@dataclass(frozen=True)
class Settings:
    """The methods of a build. `graph`, `measure` and `steps` belong to the plain walk. Names may be given as text."""

    synonyms: SynonymMethod = SynonymMethod.RANKED
    graph: WalkGraph = WalkGraph.BOTH
    measure: Measure = Measure.SIMPLE
    steps: int = 2
    top: int = 10
    links: LinkMethod = LinkMethod.WEIGHTED
    suggest_translations: bool = False
    min_confidence: float | None = None  # of a published candidate; None leaves it to the method

    def __post_init__(self) -> None:
        for name, kind in (
            ("synonyms", SynonymMethod),
            ("graph", WalkGraph),
            ("measure", Measure),
            ("links", LinkMethod),
        ):
            if (value := getattr(self, name)) not in tuple(kind):
                raise InputError(f"The setting {name} is one of {', '.join(kind)}, not {value!r}.")
            object.__setattr__(self, name, kind(value))
        if self.steps % 2 or not 2 <= self.steps <= MAX_STEPS:
            raise InputError(f"A walk takes an even number of steps from 2 to {MAX_STEPS}, not {self.steps}.")
        if self.min_confidence is not None and not 0 <= self.min_confidence <= 1:
            raise InputError(f"A confidence is from 0 to 1, not {self.min_confidence}.")
        if not 1 <= self.top <= MAX_LIST:
            raise InputError(f"A list holds from 1 to {MAX_LIST} candidates, not {self.top}.")
