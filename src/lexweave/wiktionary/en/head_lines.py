"""The head line of an entry: its gender, countability and inflected forms."""

from lexweave.model import Entry
from lexweave.wiktionary.en.english_grades import read_grades
from lexweave.wiktionary.en.english_nouns import read_noun
from lexweave.wiktionary.en.english_verbs import read_verb
from lexweave.wiktionary.en.foreign_heads import add_genders, read_foreign, read_generic
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.markup.templates import Template

_ENGLISH = {
    **dict.fromkeys(
        ("en-noun", "en-plural noun", "en-proper noun", "en-proper-noun", "en-prop", "en-propn"), read_noun
    ),
    **dict.fromkeys(("en-adj", "en-adjective", "en-adv", "en-adverb"), read_grades),
    "en-verb": read_verb,
}
# Where the pairs of a label and a form begin.
_GENERIC = {"head": 2, "head-lite": 2, "infl": 2, "en-head": 1, "en-pron": 0, "en-pronoun": 0}
_MAX_CALLS = 20


def read_head_line(reading: Reading, calls: list[Template], word: str, entry: Entry) -> None:
    """Add what the calls between a heading and its first definition say."""
    for call in calls[:_MAX_CALLS]:
        name = call.name
        if read := _ENGLISH.get(name):
            read(reading, call, word, entry)
        elif name in _GENERIC:
            read_generic(reading, call, entry, _GENERIC[name])
        elif reading.language == "en":
            continue
        elif name.startswith(f"{reading.language}-"):
            read_foreign(reading, call, word, entry)
        elif name in ("g", "m", "f", "n", "c", "mf") and not (name == "m" and call.args):
            add_genders(entry, call.args if name == "g" else [name])
    if len(calls) > 1:
        entry.forms = list({(form.word, form.features): form for form in entry.forms}.values())
