"""A word view in the terminal."""

import json
from collections.abc import Iterator, Sequence

from lexweave.cli.terminal import CONTROLS, Line, Styled, plain, print_lines
from lexweave.lookup import wording
from lexweave.lookup.placement import in_languages
from lexweave.lookup.views import (
    CandidateView,
    ConceptView,
    EntryView,
    LinkView,
    Member,
    RelationView,
    SenseView,
    TableView,
    TranslationView,
    WordView,
)

MAX_LINKS = 10  # under one heading; further words are listed without their senses
MAX_WORDS = 30
MAX_TRANSLATIONS = 8
MAX_EXAMPLES = 1

_STATED, _INFERRED = "green", "yellow"


def word_json(view: WordView) -> str:
    """Write a view as JSON that is also safe to print."""
    text = json.dumps(
        view, ensure_ascii=False, indent=1, default=lambda part: {n: getattr(part, n) for n in part.__slots__}
    )
    return CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def print_word(view: WordView, *, brief: bool = False, languages: Sequence[str] = ()) -> None:
    """Print a word, with its translations into `languages`. `brief` keeps to senses, relations and candidates."""
    lines: list[Line] = []
    for place, each in enumerate((view, *view.other_lexicons)):
        if view.other_lexicons:
            lines += [_line(0)] * bool(place) + [_line(0, (f"── lexicon {each.lexicon} ──", "bold"))]
        lines += _word(each, brief, languages)
    print_lines(lines)


def _line(indent: int, *parts: str | tuple[str, str]) -> Line:
    return [" " * indent], list(parts)


def _headed(indent: int, heading: str, *parts: str | tuple[str, str]) -> Line:
    return [" " * indent, (f"{heading}: ", "dim")], list(parts)


def _noted(notes: str | Sequence[str]) -> str:
    return f" ({notes if isinstance(notes, str) else ', '.join(notes)})" if notes else ""


def _word(view: WordView, brief: bool, languages: Sequence[str]) -> Iterator[Line]:
    for place, entry in enumerate(view.entries):
        if place:
            yield _line(0)
        pos = ", ".join(filter(None, (wording.spaced(entry.pos), wording.grammar(entry))))
        yield _line(0, (view.word, "bold underline"), "  ", (pos, "italic"))
        if not brief:
            yield from _sound_and_forms(entry)
        for position, sense in enumerate(entry.senses, 1):
            yield from _sense(sense, position, brief)
        yield from _relations(entry.relations, indent=2)
        if not brief:
            yield from _etymology(entry)
            yield from _translations(entry, languages)
        if entry.candidates:
            yield _line(2, ("suggested synonyms", f"bold {_INFERRED}"), (" (inferred)", "dim"))
        for candidate in entry.candidates:
            yield from _candidate(candidate)
    if not brief:
        yield _line(0)
        yield from _relations(view.relations, indent=0)
        for heading, words in (("A form of", view.lemmas), ("See also", view.other_spellings)):
            if words:
                yield _headed(0, heading, ", ".join(words))
        yield _line(0, (f"Source: {view.revision or view.iri}", "dim"))


def _sound_and_forms(entry: EntryView) -> Iterator[Line]:
    if sounds := [sound.ipa + _noted(sound.accents) for sound in entry.pronunciations]:
        yield _headed(2, "IPA", wording.listing(sounds, MAX_WORDS))
    if forms := [
        form.word + _noted([" ".join(form.features)] * bool(form.features) + [*form.labels]) for form in entry.forms
    ]:
        yield _headed(2, "forms", wording.listing(forms, MAX_WORDS))


def _etymology(entry: EntryView) -> Iterator[Line]:
    named = "; ".join(f"{wording.DESCENTS[each.descent]} {each.word} ({each.language})" for each in entry.etymons)
    if entry.etymology or named:
        yield _headed(2, "etymology", entry.etymology or named)


def _sense(sense: SenseView, position: int, brief: bool) -> Iterator[Line]:
    start: Styled = ["  " * (sense.depth + 1), (f"{sense.number or position}. ", "bold")]
    labels, indent = f"({', '.join(sense.labels)}) " if sense.labels else "", len(plain(start))
    yield start, [(labels, "italic"), sense.gloss or ("(no definition)", "dim")]
    for example in sense.examples[: 0 if brief else MAX_EXAMPLES]:
        beside = "".join(f" ― {text}" for text in (example.translation, example.source) if text)
        more = f" (and {rest:,} more)" if (rest := len(sense.examples) - MAX_EXAMPLES) > 0 else ""
        yield _headed(indent, "example", (example.text, "italic"), (beside + more, "dim"))
    yield from _relations(sense.relations, indent)
    if sense.concept and not brief:
        yield from _concept(sense.concept, indent)
    if sense.wikidata and not brief:
        yield _headed(indent, "Wikidata", sense.wikidata)


def _concept(concept: ConceptView, indent: int) -> Iterator[Line]:
    def words(members: list[Member]) -> str:
        return "{" + ", ".join(member.word + _noted(member.register) for member in members) + "}"

    verdict = f"  [inferred {wording.percent(concept.confidence)}]", _INFERRED
    yield _headed(indent, "concept", words(concept.members), verdict)
    for heading, links in wording.around(concept):
        yield _headed(indent + 2, heading, wording.listing([words(link.members) for link in links], MAX_LINKS))


def _relations(relations: list[RelationView], indent: int) -> Iterator[Line]:
    for heading, group in wording.by_kind(relations):
        start, _ = _headed(indent, heading)
        linked = [relation for relation in group if relation.links][:MAX_LINKS]
        texts = [_link(relation, link) for relation in linked for link in relation.links]
        if others := [relation.word + _beside(relation) for relation in group if relation not in linked]:
            texts.append([wording.listing(others, MAX_WORDS)])
        for text in texts:
            yield start, text
            start = [" " * len(plain(start))]


def _beside(relation: RelationView) -> str:
    return _noted(wording.notes(relation)) + (f" “{relation.hint}”" if relation.hint else "")


def _link(relation: RelationView, link: LinkView) -> Styled:
    verdict = "stated" if link.stated else f"inferred {wording.percent(link.confidence)}"
    source = "; source sense inferred" if link.source_inferred else ""
    return [
        (relation.word, "bold cyan"),
        (_beside(relation), "italic"),
        f" → {link.target.number}. " if link.target.number else " → ",
        f"{link.target.gloss}  ",
        (f"[{verdict}: {wording.grounds(link)}{source}]", _STATED if link.stated else _INFERRED),
    ]


def _translations(entry: EntryView, languages: Sequence[str]) -> Iterator[Line]:
    if entry.translation_count:
        unread = not languages and not any(table.translations for table in entry.translations)
        yield _headed(2, "translations", f"{entry.translation_count:,}", (" (choose with --language)" * unread, "dim"))
    for table in entry.translations:
        chosen = in_languages(table.translations, languages) if languages else table.translations[:MAX_TRANSLATIONS]
        if chosen or not languages:
            words = wording.listing(wording.tagged(chosen), len(chosen), table.count) if chosen else f"{table.count:,}"
            yield _line(4, (f"{table.gloss}: " if table.gloss else "", "italic"), words, _table_senses(table, entry))
            yield from (line for translation in chosen for line in _translation_links(translation))
    if suggested := entry.suggested_translations:
        guesses = [f"{guess.word} ({guess.language}, {wording.percent(guess.confidence)})" for guess in suggested]
        yield _line(2, ("suggested translations: ", _INFERRED), wording.listing(guesses, MAX_WORDS))


def _translation_links(translation: TranslationView) -> Iterator[Line]:
    for link in translation.links[:1]:
        verdict = f"  [{link.lexicon}, inferred {wording.percent(link.confidence)}]", _INFERRED
        yield _line(6, (link.word, "cyan"), f" → {link.target.number}. {link.target.gloss}", verdict)


def _table_senses(table: TableView, entry: EntryView) -> tuple[str, str]:
    if not table.senses or len(entry.senses) == 1:
        return "", ""
    senses = f"sense {', '.join(table.senses)}"
    if table.confidence is None:
        return f"  [{senses}]", _STATED
    return f"  [{senses}, inferred {wording.percent(table.confidence)}]", _INFERRED


def _candidate(candidate: CandidateView) -> Iterator[Line]:
    start = f"{wording.percent(candidate.confidence):>7}  "
    sense, target = candidate.sense, candidate.target_sense
    under = f"  under sense {sense.number}: {sense.gloss}" if sense else ""
    yield [(start, _INFERRED)], [(candidate.word, "bold cyan"), (_noted(candidate.register), "italic"), under]
    if target:
        yield _headed(len(start), "meaning", (f"{_noted(target.labels)} ".lstrip(), "italic"), target.gloss)
    for heading, text in wording.reasons(candidate.evidence) if candidate.evidence else ():
        yield _headed(len(start), heading, text)
    if candidate.source:
        yield _headed(len(start), "suggested by", candidate.source)
