"""The generation that a job is making, and how it differs from the live one."""

from collections import Counter
from collections.abc import Collection, Iterable
from copy import deepcopy
from pathlib import Path

from lexweave.manifest import Manifest
from lexweave.pipeline.stages import Stages
from lexweave.rdf.parts import part_of
from lexweave.store import dumps
from lexweave.store.generations import Generation, share
from lexweave.version import VERSION


class Draft(Generation):
    """It starts as the live generation, less the lexicons that are `dropped`."""

    def __init__(self, data: Path, stages: Stages, old: Generation | None, manifest: Manifest) -> None:
        super().__init__(stages.work / "draft", manifest)
        self.data, self.stages, self.old = data, stages, old
        self.contents = dumps.contents_of(old.dumps, old.manifest) if old else {}
        self.changed: set[str] = set()  # the lexicons that are new, replaced, revised or removed
        #: What a refresh has cut out of sections, and put into them, by lexicon and section.
        self.patches: dict[tuple[str, str], tuple[bytes, bytes]] = {}
        self.dumps.mkdir(parents=True, exist_ok=True)

    @property
    def built(self) -> list[str]:
        """The changed lexicons that are there."""
        return [name for name in self.manifest.lexicons if name in self.changed]

    def is_stale(self, lexicon: str, section: str) -> bool:
        """Tell whether a section is of a changed lexicon, or links to one."""
        return lexicon in self.changed or section.partition("/")[2] in self.changed

    def drop(self, names: Collection[str]) -> None:
        """Take lexicons out, with all links to them."""
        self.changed.update(names)
        self.contents = {place: content for place, content in self.contents.items() if not self.is_stale(*place)}
        for name in names:
            self.manifest.lexicons.pop(name, None)

    def carry_over(self) -> None:
        """Share the files of the unchanged lexicons with the live generation, and forget the readings of none."""
        manifest = self.manifest
        manifest.lexicons = dict(sorted(manifest.lexicons.items(), key=lambda item: (":" in item[0], item[0])))
        manifest.readings = {record.reading: manifest.readings[record.reading] for record in manifest.lexicons.values()}
        if not (old := self.old):
            return
        files = [
            (old.lexicon_folder(name), self.lexicon_folder(name)) for name in manifest.lexicons.keys() - self.changed
        ]
        contexts = [(old.context_of(key), self.context_of(key)) for key in manifest.readings]
        files += [(was, now) for was, now in contexts if not now.exists() and was.parent.exists()]

        def carry(_: object) -> None:
            old.verify(*(was for was, _ in files), *([old.dumps] if self.keeps_triples else []))
            for was, now in files:
                if was.exists():
                    share(was, now)

        if files or self.keeps_triples:
            self.stages.run("keep", carry)

    @property
    def keeps_triples(self) -> bool:
        """Whether any section comes from the live generation."""
        pieces = (piece for content in self.contents.values() for piece in content.pieces)
        return self.old is not None and any(piece.path.parent == self.old.dumps for piece in pieces)

    def assemble(self, stage: str, parts: Iterable[str], scratch: Path) -> None:
        """Write the files of some parts, which from then on hold their sections in the place of `scratch`."""

        def write(_: object) -> Manifest:
            for part in parts:
                dumps.assemble(self.dumps, self.manifest, part, self.contents)
            return self.manifest

        self.manifest = self.stages.run(stage, write, [scratch])
        written = dumps.contents_of(self.dumps, self.manifest)
        self.contents |= {place: content for place, content in written.items() if part_of(place[1]) in parts}

    def count(self) -> None:
        """Add up the lexicons' counts."""
        counts: Counter[str] = Counter()
        for record in self.manifest.lexicons.values():
            counts.update(record.counts)
        self.manifest.counts = dict(counts)


def continued(old: Generation) -> Manifest:
    """Give a manifest that can be changed."""
    manifest = deepcopy(old.manifest)
    manifest.software, manifest.stages = VERSION, {}
    return manifest
