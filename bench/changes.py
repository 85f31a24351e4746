"""Small changes to the full-size publication, and its exports, against the baselines of `full-size`."""

import shutil

from bench.jobs import add_edits
from bench.measure import LEXWEAVE, run, show
from lexweave.exports.formats import Format


def baselines(work):
    """Give the seconds of the build and of `bzip2 -dc`."""
    return map(float, (work / "full.seconds").read_text().split())


def changes(shared, work):
    data, real, (built, _) = work / "full", shared / "data/real", baselines(work)
    commands = {
        "add the real French pages": ["build", real / "frwiktionary-modern.xml.bz2", "--out", data],
        "remove them": ["remove", "fr", "--data", data],
    }
    for name, command in commands.items():
        cost = run(LEXWEAVE, *command)
        show(name, cost.seconds, "the build", built, cost)
    edits = add_edits(shared / "data/reconstructed/enwiktionary.xml.bz2", data)
    cost = run(LEXWEAVE, "refresh", "--data", data)
    show(f"refresh after {edits} edits", cost.seconds, "the build", built, cost)


def exports(_, work):
    _, unpacking = baselines(work)
    for format in Format:
        shutil.rmtree(work / "exported", ignore_errors=True)
        cost = run(LEXWEAVE, "export", format, "--out", work / "exported" / format, "--data", work / "full")
        show(f"export {format}", cost.seconds, "bzip2 -dc", unpacking, cost)
