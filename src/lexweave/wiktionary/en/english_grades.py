"""The comparatives and superlatives that `{{en-adj}}` and `{{en-adv}}` state."""

import re

from lexweave.model import Entry, Feature
from lexweave.wiktionary.en import spelling
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.written_forms import MAX_FORMS, Spec, forms_of, specs
from lexweave.wiktionary.markup.templates import Template

# Words that stand before the adjective, each with its superlative, and the adjectives whose own forms they are.
_PERIPHRASES = {
    "more": ("most", ("many", "much")),
    "further": ("furthest", ("far",)),
    "farther": ("farthest", ("far",)),
    "better": ("best", ("good", "well")),
}
_IRREGULAR = {"good": ("better", "best"), "well": ("better", "best"), "bad": ("worse", "worst")}
_IRREGULAR |= {"badly": ("worse", "worst"), "far": ("further", "furthest")}
_PARTS = {"+first": (0,), "+second": (1,), "+last": (-1,), "+first-second": (0, 1), "+first-last": (0, -1)}
_SEPARATOR = re.compile(r"([ -])")


def read_grades(reading: Reading, call: Template, word: str, entry: Entry) -> None:
    """Add the forms of a call to an entry. With no argument they are "more" and "most" before the word."""
    args, given = [arg for arg in call.args[:MAX_FORMS] if arg], dict(call.named)
    if len(args) == 2 and args[1] in ("er", "ier") and word.startswith(args[0][:-1] or "-") and args[0][-2:] != "er":
        args = args if args[0] in _PERIPHRASES else ["".join(args)]  # a stem: `bigg|er`
    elif len(args) == 2 and (args[1].endswith("st") or args[1].startswith("most ")):  # `bigger|biggest`
        given["sup"] = args.pop()
    if call.get("suponly", "componly"):
        args = ["-"]
    written = [
        spec
        for number, arg in enumerate(args or ["more"], 1)
        for spec in specs(reading, arg, call.get(f"comp{number}_qual", "comp_qual" if number == 1 else ""))
    ]
    if written and written[0].text == "-" and len(written) > 1:
        del written[0]
    comparatives, superlatives = [], []
    for number, spec in enumerate(written, 1):
        pairs = _grades(spec.text, word)
        comparatives += [Spec(comparative, spec.labels) for comparative, _ in pairs]
        if not given.get(f"sup{number}" if number > 1 else "sup") or "+" in given.get("sup", "").split(","):
            superlatives += [Spec(superlative, spec.labels) for _, superlative in pairs]
    for key, value in given.items():
        if key.rstrip("0123456789") == "sup":
            superlatives += [Spec(_superlative(s.text, word), s.labels) for s in specs(reading, value)]
    entry.forms += forms_of(reading, comparatives, Feature.COMPARATIVE)
    entry.forms += forms_of(reading, superlatives, Feature.SUPERLATIVE)


def _grades(text: str, word: str) -> list[tuple[str, str]]:
    """Give each comparative that an argument stands for, with its superlative or, if that does not follow, ""."""
    text = "more" if text == "+" else text
    if periphrasis := _PERIPHRASES.get(text.removeprefix("+")):
        if word in periphrasis[1]:
            return [(text, periphrasis[0])]
        pair = f"{text.removeprefix('+')} {word}", f"{periphrasis[0]} {word}"
        return [pair, *_grades("farther", word)] if text.endswith("further") else [pair]
    if text == "er":
        return [(spelling.graded(word, "er"), spelling.graded(word, "est"))]
    if text.startswith("+"):
        return _graded_parts(text, word)
    text = f"{word[:-1].removesuffix('e')}ier" if text == "ier" else text.replace("~", word)
    stem = text.rstrip("]")
    return [(text, f"{stem[:-2]}est{text[len(stem) :]}" if stem.endswith("er") and "more " not in text else "")]


def _graded_parts(sign: str, phrase: str) -> list[tuple[str, str]]:
    """Grade some words of a phrase, as `+first` asks: "longer-lived"."""
    pieces = _SEPARATOR.split(phrase)
    places = range(len(pieces) // 2 + 1) if sign == "+each" else _PARTS.get(sign)
    if places is None or len(pieces) < 3:
        return []
    comparative, superlative = pieces[:], pieces[:]
    for place in (2 * place if place >= 0 else -1 for place in places):
        regular = spelling.graded(pieces[place], "er"), spelling.graded(pieces[place], "est")
        comparative[place], superlative[place] = _IRREGULAR.get(pieces[place], regular)
    return [("".join(comparative), "".join(superlative))]


def _superlative(text: str, word: str) -> str:
    comparative = {"est": "er", "iest": "ier"} | {most: more for more, (most, _) in _PERIPHRASES.items()}
    if text in comparative or text in _PARTS:
        return next((superlative for _, superlative in _grades(comparative.get(text, text), word)), "")
    return "" if text.startswith("+") else text.replace("~", word)
