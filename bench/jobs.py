"""Refresh, enrich and evaluate, each against a build of the same input."""

import random
import shutil
from contextlib import suppress

import lexweave
from bench.building import fresh_build
from bench.measure import LEXWEAVE, run, show, timed
from lexweave.bundled import SAMPLE
from lexweave.errors import EditRefusedError
from lexweave.feedback.edits import PageState
from lexweave.feedback.folder import Feedback
from lexweave.store.generations import current
from lexweave.wiktionary.dump import Revision, newest_revisions, wikitext
from lexweave.wiktionary.editions import EDITIONS
from lexweave.wiktionary.edits import add_synonym

EDITS = 100


def add_edits(dump, data):
    """Give random pages a random synonym, as if editors had."""
    pages = [(title.decode(), xml) for title, namespace, _, _, xml in newest_revisions(dump) if namespace == 0]
    chance, feedback, done = random.Random(1), Feedback(data), 0
    for title, xml in chance.sample(pages, len(pages)):
        with suppress(EditRefusedError):
            text = add_synonym(EDITIONS["en"], "en", title, wikitext(xml), 0, "1", chance.choice(pages)[0])
            state = PageState(Revision(title, 0, 10**9 + done, "2099-01-01T00:00:00Z", text), set())
            feedback.edits.record("en", set(), state, state)
            done += 1
        if done == EDITS:
            break
    return done


def jobs(shared, work):
    gold = shared / "data/gold"
    for name, dump in (("the sample", SAMPLE), ("reconstructed", shared / "data/reconstructed/enwiktionary.xml.bz2")):
        data, enriched = work / name.removeprefix("the "), work / "enriched"
        built = fresh_build(dump, data)
        show(f"build {name}", built.seconds, "its build", built.seconds, built)
        shutil.rmtree(enriched, ignore_errors=True)
        files = [current(data).dumps / f"{part}.ttl.gz" for part in ("lexicon", "translations")]
        commands = {
            "enrich": ["enrich", *files, "--out", enriched],
            "evaluate synonyms": ["evaluate", "synonyms", "--gold", gold / "wordnet-3.0", "--data", data],
        }
        if dump == SAMPLE:
            show("lexweave.build", timed(lambda: lexweave.build(SAMPLE, work / "api")), "its build", built.seconds)
        else:
            commands["evaluate links"] = ["evaluate", "links", "--gold", gold / "sense-links/en.tsv", "--data", data]
        for label, command in commands.items():
            cost = run(LEXWEAVE, *command)
            show(f"{label}, {name}", cost.seconds, "its build", built.seconds, cost)
        edits = add_edits(dump, data)
        cost = run(LEXWEAVE, "refresh", "--data", data)
        show(f"refresh after {edits} edits, {name}", cost.seconds, "its build", built.seconds, cost)
