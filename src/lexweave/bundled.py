"""The ontology and the named queries, which lie at the top of a checkout and inside an installed package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "ontologies").is_dir() else _PACKAGE.parents[1]

ONTOLOGIES = _ROOT / "ontologies"
QUERIES = _ROOT / "queries"
SAMPLE = _PACKAGE / "sample" / "sample.xml"
