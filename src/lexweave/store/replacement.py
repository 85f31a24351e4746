"""What keeps a build from replacing good data with worse. Each check runs as soon as its facts are known."""

from collections import Counter
from collections.abc import Collection, Mapping

from lexweave.errors import InputError
from lexweave.manifest import Manifest, Reading

_SHARP_FALL = 0.2
#: What is watched, and how many more may go, which keeps an edit to a toy lexicon from counting as a fall.
_WATCHED = {"entries": 1, "senses": 5, "relations": 5, "translations": 5}
_OWN_VERDICT = 1000  # entries from which a lexicon is also judged apart from the others of its build


def check_reading(old: Manifest, new: Reading, names: Collection[str], with_feedback: Collection[str]) -> None:
    """Refuse files that are older than those of the lexicons that they would replace, or fewer, or of another kind."""
    for name in filter(old.lexicons.__contains__, names):
        was = old.reading(name)
        if was.kind != new.kind:
            raise _refusal(name, f"it was read from {was.kind}, and the input is {new.kind}")
        if was.credit.source != new.credit.source and not _same_host(was, new):
            if name in with_feedback:
                raise _refusal(name, f"it holds feedback on {was.credit.title}, and the input is {new.credit.title}")
            if not (was.wiki and was.wiki.is_wiktionary):
                continue
        if _is_older(was, new):
            published, given_day = _days(was, new)
            raise _refusal(name, f"the input is of {given_day}, and the published one of {published}")
        parts, given = ({file.name for file in reading.inputs} for reading in (was, new))
        if given and given < parts:
            raise _refusal(name, f"the input is {len(given)} of the {len(parts)} files that it was built from")


def check_pages(old: Manifest, new: Reading, names: Collection[str]) -> None:
    """Refuse a dump that has far fewer pages with entries than the one that gave the same lexicons."""
    for key, was in old.readings.items():
        own = {name for name, record in old.lexicons.items() if record.reading == key}
        before, after = (reading.dump_pages.get("in_language", 0) for reading in (was, new))
        if len(own) == 1 and own == set(names) and after:
            before = min(before, old.lexicons[min(own)].counts["pages"])  # others of its pass may have been removed
            if _fell(before, after, _WATCHED["entries"]):
                raise _refusal(min(own), f"its pages would fall from {before:,} to {after:,}")


def check_counts(old: Manifest, counts: Mapping[str, Mapping[str, int]]) -> None:
    """Refuse lexicons that have much less than those they replace, which mostly means a missing part."""
    replaced = [name for name in counts if name in old.lexicons]
    large = [[name] for name in replaced if old.lexicons[name].counts["entries"] >= _OWN_VERDICT or ":" not in name]
    for names in (*large, replaced):
        before = sum((Counter(old.lexicons[name].counts) for name in names), Counter[str]())
        after = sum((Counter(counts[name]) for name in names), Counter[str]())
        falls = [
            f"{key} would fall from {before[key]:,} to {after[key]:,}"
            for key, slack in _WATCHED.items()
            if _fell(before[key], after[key], slack)
        ]
        if falls:
            raise _refusal(", ".join(names[:5]), "its " + ", ".join(falls))


def check_wiki(old: Manifest, new: Reading, names: Collection[str]) -> None:
    """Refuse a second wiki for an edition that has feedback, since edits are kept by edition."""
    for name in old.lexicons.keys() - names - superseded(old, new):
        if (was := old.reading(name)).edition == new.edition and not _same_host(was, new):
            raise InputError(
                f"The lexicon {name} holds feedback on {was.credit.title}, and the input is {new.credit.title}: "
                "name another --out."
            )


def superseded(old: Manifest, new: Reading) -> set[str]:
    """Name the lexicons that go unless a pass over every language gives them again: those of the last such pass."""
    readings = {key for key, was in old.readings.items() if was.every_language and was.edition == new.edition}
    return {name for name, record in old.lexicons.items() if new.every_language and record.reading in readings}


def _days(was: Reading, new: Reading) -> tuple[str, str]:
    """Give the days to name in a refusal: those of the dumps, unless only their revisions tell the age."""
    return (was.date, new.date) if new.date < was.date else (was.newest_revision[:10], new.newest_revision[:10])


def _is_older(was: Reading, new: Reading) -> bool:
    """A name, or `--as-of`, can claim any date, and a dump's revisions run on for some days past its own."""
    if not (was.newest_revision and new.newest_revision):
        return bool(new.date) and new.date[:7] < was.date[:7]
    behind = new.newest_revision < was.newest_revision
    return behind and (new.date < was.date or new.newest_revision[:7] < was.newest_revision[:7])


def _same_host(was: Reading, new: Reading) -> bool:
    return bool(was.wiki and new.wiki and was.wiki.host == new.wiki.host)


def _fell(before: int, after: int, slack: int) -> bool:
    return before - after > _SHARP_FALL * before + slack


def _refusal(name: str, reason: str) -> InputError:
    return InputError(f"The lexicon {name} stays as it is: {reason}. Give --replace to go ahead, or another --out.")
