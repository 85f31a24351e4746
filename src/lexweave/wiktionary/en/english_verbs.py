"""The four forms that `{{en-verb}}` states, in each of the three syntaxes that it has had."""

import re
from itertools import islice, product

from lexweave.model import Entry, Feature
from lexweave.wiktionary.en import spelling
from lexweave.wiktionary.en.reading import Reading
from lexweave.wiktionary.en.written_forms import MAX_FORMS, Spec, forms_of, specs
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.templates import Template

type _Slots = list[list[Spec]]  # the -s form, the -ing form, the past and the past participle

_FEATURES = (
    (Feature.THIRD_PERSON, Feature.SINGULAR, Feature.PRESENT),
    (Feature.PRESENT, Feature.PARTICIPLE),
    (Feature.PAST,),
    (Feature.PAST, Feature.PARTICIPLE),
)
_NAMES = ("pres_3sg", "pres_ptc", "past", "past_ptc")
_NAMED = re.compile(rf"({'|'.join(_NAMES)})(\d?)")
_RULES = (spelling.third_person, spelling.present_participle, spelling.past, spelling.past)
_ENDINGS = ("s", "ing", "ed", "ed")
_SIGNS = frozenset(
    {"^", "++", "+l", "+!", "+'", "*", "**", "*l", "*!", "*'"}
)  # in first place, they hold for all forms
_BRACKETS = re.compile(r"<(?!(?:ll?|qq?|id|ref|t|alt):|<)([^<>]*+)>(?!>)")
_LAST_WORD = re.compile(r"\[\[[^\[\]]*+\]\]\S*+$|\S*+$")
_ALTERNANT = re.compile(r"(?:[^,<]++|<[^<>]*+>)++")
_FOOTNOTE = re.compile(r"\[([^\[\]]*+)\]")
_OUTSIDE_FOOTNOTES = {sign: re.compile(rf"{sign}(?![^\[\]]*+\])") for sign in ",:"}
_MAX_LENGTH = 1000


def read_verb(reading: Reading, call: Template, word: str, entry: Entry) -> None:
    """Add the forms of a call to an entry."""
    args = [arg[:_MAX_LENGTH] for arg in call.args[:4]]
    if not args and not call.named:  # most calls
        slots = [[Spec(rule(word))] for rule in _RULES]
    elif len(args) == 1 and _BRACKETS.search(args[0]):
        slots = _bracketed(args[0], word)
    else:
        args = [*(_from_stem(args, word) or args), "", "", "", ""]
        written = [
            specs(reading, arg or "+", call.get(f"{name}_qual")) for name, arg in zip(_NAMES, args, strict=False)
        ]
        for key, value in call.named.items():
            if value and (named := _NAMED.fullmatch(key)):
                place = _NAMES.index(named[1])
                if place == 3 and not args[3] and written[3][0].text == "+":  # then it is the first past alone
                    written[3] = specs(reading, args[2] or "+") if args[2] else [Spec("^" if not args[0] else "+")]
                earlier = written[place] if named[2] else []
                written[place] = earlier + specs(reading, value, call.get(f"{key}_qual"))
        slots = _conjugated(written, word)
    for slot, features in zip(slots, _FEATURES, strict=True):
        entry.forms += forms_of(reading, slot, *features)


def _conjugated(written: _Slots, verb: str) -> _Slots:
    """Spell out the signs. "+" is the default: as the first form's sign says, and for the participle the past."""
    signs = [spec for spec in written[0] if spec.text in _SIGNS] or [Spec("^")]
    slots: _Slots = []
    for place, slot in enumerate(written):
        forms: list[Spec] = []
        for spec in slot[:MAX_FORMS]:
            if spec.text != "+":
                found = _spelled(spec.text, place, verb)
            elif place == 3:
                found = slots[2]
            else:
                found = [
                    form for sign in (signs if place else [Spec("^")]) for form in _spelled(sign.text, place, verb)
                ]
            forms += [Spec(form.text, form.labels + spec.labels) for form in found]
        slots.append(forms[:MAX_FORMS])
    return slots


def _spelled(text: str, place: int, verb: str) -> list[Spec]:
    if text not in _SIGNS:
        return [Spec(spelling.old_participle(verb) if (text, place) == ("n", 3) else text.replace("~", verb))]
    head, space, rest = verb.partition(" ") if text[0] == "*" else (verb, "", "")
    regular, ending = _RULES[place](head), _ENDINGS[place]
    doubled = f"{head}{head[-1:]}{ending if place else 'es'}" if place or head.endswith(("s", "z", "x")) else regular
    match text[1:]:
        case "+" | "*":
            found = [Spec(doubled)]
        case "l" if doubled != regular:
            found = [Spec(regular, ("US",)), Spec(doubled, ("UK",))]
        case "!":
            found = [Spec(head + ending)]
        case "'":
            found = [Spec(f"{head}'{end}") for end in (("d", "ed") if place > 1 else (ending,))]
        case _:
            found = [Spec(regular)]
    return [Spec(form.text + space + rest, form.labels) for form in found]


def _bracketed(argument: str, title: str) -> _Slots:
    """Read `[[ride]]<,,rode,ridden> the wave`: each word before brackets is inflected."""
    if argument.startswith("((") and argument.endswith("))"):
        alternants = [_bracketed(text.strip("( "), title) for text in _ALTERNANT.findall(argument[2:-2])]
        return [[form for slots in alternants for form in slots[place]] for place in range(4)]
    if argument[0] == "<" and argument[-1] == ">":
        first, space, rest = title.partition(" ")
        argument = first + argument + space + rest
    *pieces, tail = _BRACKETS.split(argument)
    parts: list[_Slots] = []
    for before, inside in zip(pieces[::2], pieces[1::2], strict=True):
        start = last.start() if (last := _LAST_WORD.search(before)) else 0
        written = [_alternatives(text) for text in [*_OUTSIDE_FOOTNOTES[","].split(inside), "", "", ""][:4]]
        parts += [[Spec(before[:start])]] * 4, _conjugated(written, plain_text(before[start:]) or title)
    return [
        [
            Spec("".join(part.text for part in chosen) + tail, tuple(label for part in chosen for label in part.labels))
            for chosen in islice(product(*(slots[place] for slots in parts)), MAX_FORMS)
            if all(part.text != "-" for part in chosen)
        ]
        for place in range(4)
    ]


def _alternatives(text: str) -> list[Spec]:
    """Read `:swollen[rare]`."""
    pieces = _OUTSIDE_FOOTNOTES[":"].split(text)
    return [Spec(_FOOTNOTE.sub("", piece).strip() or "+", tuple(_FOOTNOTE.findall(piece))) for piece in pieces]


def _from_stem(args: list[str], verb: str) -> list[str] | None:
    """Spell out the syntax of before 2021, a stem and an ending: `starr`, `plac|ing`, `cr|i|ed`, `es`."""
    if not args or not args[0] or len(args) > 3:
        return None
    stem, ending = "".join(args[:-1]), args[-1]
    if len(args) == 1 and ending in ("es", "d", "ies"):
        stem = verb[:-1] if ending == "ies" else verb
    elif len(args) == 1:
        stem, ending = ending, "ing"
        if stem not in (verb, verb.removesuffix("e"), verb + verb[-1:], f"{verb}k"):
            return None
    elif len(args) == 3 and len(args[1]) > 1:
        return None
    if ending == "ies" or (ending in ("es", "ed") and stem == f"{verb[:-1]}i"):
        return [f"{verb[:-1]}ies", f"{verb}ing", f"{verb[:-1]}ied"]
    if ending == "d" or (ending == "ing" and stem == f"{verb[:-2]}y" and verb.endswith("ie")):
        return [f"{verb}s", f"{stem}ing", f"{verb}d"]
    if ending in ("es", "ed", "ing"):
        return [f"{stem}es" if ending == "es" else "+", f"{stem}ing", f"{stem}ed"]
    return None
