"""Reading other people's RDF files, which are not always strictly valid."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import IO, cast

from pyoxigraph import RdfFormat, Triple, parse, serialize

from lexweave.compressed import unpack
from lexweave.diagnostics import Diagnostics
from lexweave.errors import InputError
from lexweave.rdf.iris import legal

_BATCH = 200_000
_ALIASES = {"owl": "rdf", "turtle": "ttl"}
_TERM = re.compile(r'("(?:[^"\\]|\\.)*")|<([^>]*)>')
_FORMATS = "Turtle (.ttl), N-Triples (.nt), RDF/XML (.rdf, .owl) or JSON-LD (.jsonld), plain or as .bz2, .gz or .zst"


def rdf_format(path: Path) -> RdfFormat:
    """Tell a file's syntax from its name."""
    extension = re.sub(r"\.(bz2|gz|zst)$", "", path.name.lower()).rpartition(".")[2]
    found = RdfFormat.from_extension(_ALIASES.get(extension, extension))
    if found is None:
        raise InputError(f"The name of {path} does not tell its syntax: give {_FORMATS}.")
    return found


def rdf_files(paths: list[Path]) -> list[Path]:
    """Check that each file can be opened and has a known syntax, and list each once, in order of name."""
    if not paths:
        raise InputError("Name at least one RDF file.")
    for path in paths:
        with unpack(path):
            rdf_format(path)
    return sorted({path.resolve(): path for path in paths}.values(), key=lambda path: (path.name, path))


def valid_triples(path: Path, base: str, diagnostics: Diagnostics) -> Iterator[bytes]:
    """Yield a file's triples in batches of strictly valid N-Triples. Relative IRIs are resolved against `base`.

    Characters that no IRI may hold are percent-encoded. A triple that is still invalid is left out. Both are counted.
    """
    with unpack(path) as stream:
        marked = stream.read(len(BOM_UTF8)) == BOM_UTF8
    with unpack(path) as stream:
        stream.read(len(BOM_UTF8) if marked else 0)
        quads = parse(cast("IO[bytes]", stream), rdf_format(path), base_iri=base, lenient=True, rename_blank_nodes=True)
        triples = (quad.triple for quad in quads)
        try:
            while batch := serialize(islice(triples, _BATCH), format=RdfFormat.N_TRIPLES):
                yield _repaired(batch, diagnostics)
        except (SyntaxError, ValueError) as error:
            reason = " ".join(str(error).split())[:300]
            raise InputError(f"{path} is not {rdf_format(path).name} in UTF-8, or is cut off: {reason}") from error


def _is_valid(triples: bytes) -> bool:
    try:
        return not any(type(quad.object) is Triple for quad in parse(triples, RdfFormat.N_TRIPLES))
    except SyntaxError:
        return False


def _repaired(triples: bytes, diagnostics: Diagnostics) -> bytes:
    """Halve a batch until the invalid lines stand alone."""
    if _is_valid(triples):
        return triples
    middle = triples.rfind(b"\n", 0, len(triples) // 2) + 1 or triples.find(b"\n") + 1
    if 0 < middle < len(triples):
        return _repaired(triples[:middle], diagnostics) + _repaired(triples[middle:], diagnostics)
    line = triples.decode(errors="replace")
    mended = _TERM.sub(lambda term: term[1] or f"<{legal(term[2])}>", line).encode()
    valid = _is_valid(mended)
    diagnostics.warn("illegal-iri-encoded" if valid else "invalid-triple", line[:200].strip())
    return mended if valid else b""
