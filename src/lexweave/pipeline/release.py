"""The last step of every job that publishes: compare with the live generation, and take its place."""

from pathlib import Path

from lexweave.pipeline.stages import Stages
from lexweave.rdf.lexicon import Lexicon
from lexweave.rdf.provenance import Report
from lexweave.store.generations import Generation, Layout, previous, publish
from lexweave.store.succession import record_retirements

_WATCHED = ("entries", "senses", "relations", "translations")
_SHARP_FALL = 0.2


def release(data: Path, stages: Stages, draft: Layout, report: Report) -> Generation:
    """Publish a finished draft."""
    old = previous(data)
    if report["edition"]:
        record_retirements(data, old, Lexicon.load(draft.lexicon_path), report["base_iri"])
    warnings = {code: warning for code, warning in report["warnings"].items() if code != "sharp-fall"}
    if falls := _sharp_falls(old, report):
        warnings["sharp-fall"] = {"count": len(falls), "titles": falls}
    stages.forget()
    return publish(data, draft, report | {"warnings": warnings, "stages": stages.figures})


def _sharp_falls(old: Generation | None, report: Report) -> list[str]:
    """Name what there is much less of than before, which mostly means a missing part or a change in the markup."""
    if old is None or (old.report["credit"], old.language) != (report["credit"], report["language"]):
        return []
    before, after = old.report["counts"], report["counts"]
    return [
        f"{name} fell from {before[name]:,} to {after[name]:,}"
        for name in _WATCHED
        if after[name] < (1 - _SHARP_FALL) * before[name]
    ]
