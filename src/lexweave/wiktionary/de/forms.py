"""German overview tables, which spell every form out: `{{Deutsch Substantiv Übersicht|Dativ Plural=Häusern}}`."""

import re
from functools import lru_cache

from lexweave.model import Feature as F
from lexweave.model import Form
from lexweave.wiktionary.de.templates import note_text
from lexweave.wiktionary.listed.names import by_name, names
from lexweave.wiktionary.listed.notes import split_labels, without_escaped_notes
from lexweave.wiktionary.markup.templates import Template

_FINITE = (F.INDICATIVE, F.ACTIVE)
#: The words in the name of a cell.
_FEATURES = by_name(
    {
        (F.NOMINATIVE,): "Nominativ, Wer oder was",
        (F.GENITIVE,): "Genitiv, Wessen",
        (F.DATIVE,): "Dativ, Wem",
        (F.ACCUSATIVE,): "Akkusativ, Wen",
        (F.INSTRUMENTAL,): "Instrumental",
        (F.LOCATIVE,): "Lokativ",
        (F.VOCATIVE,): "Vokativ",
        (F.ABLATIVE,): "Ablativ",
        (F.SINGULAR,): "Singular, Einzahl, SINGULAR",
        (F.DUAL,): "Dual",
        (F.PLURAL,): "Plural, Mehrzahl, PLURAL",
        (F.MASCULINE,): "m, Maskulinum",
        (F.FEMININE,): "f, Femininum",
        (F.NEUTER,): "n, Neutrum",
        (F.COMMON,): "u, Utrum",
        (F.STRONG,): "stark",
        (F.WEAK,): "schwach",
        (F.MIXED,): "gemischt",
        (F.DEFINITE,): "bestimmt",
        (F.INDEFINITE,): "unbestimmt",
        (F.POSITIVE,): "Positiv, Grundform",
        (F.COMPARATIVE,): "Komparativ, 1. Steigerung",
        (F.SUPERLATIVE,): "Superlativ, 2. Steigerung",
        (F.PRESENT, *_FINITE): "Präsens, Gegenwart",
        (F.PAST, *_FINITE): "Präteritum, 1.Vergangenheit",
        (F.PAST, F.SUBJUNCTIVE, F.ACTIVE): "Konjunktiv II",
        (F.PARTICIPLE, F.PAST): "Partizip II, Partizip Perfekt, past participle",
        (F.PARTICIPLE, F.PRESENT): "Partizip I, Partizip Präsens, present participle",
        (F.PARTICIPLE,): "Partizip",
        (F.PRESENT,): "present",
        (F.PAST,): "past simple",
        (F.IMPERATIVE,): "Imperativ, Befehl",
        (F.FIRST_PERSON, F.SINGULAR): "ich, I",
        (F.SECOND_PERSON, F.SINGULAR): "du",
        (F.THIRD_PERSON, F.SINGULAR): "er, es, he",
        (F.SECOND_PERSON, F.PLURAL): "ihr",
        (): "sie, she, it",
    }
)
_WORD = re.compile(
    "|".join(rf"{re.escape(name)}\b" for name in sorted(_FEATURES, key=len, reverse=True)) + r"|[^\W\d]+"
)
_OLD_TABLES = ("Deutsch Substantiv", "Deutsch adjektivisch")
_CASES = (F.NOMINATIVE, F.GENITIVE, F.DATIVE, F.ACCUSATIVE)
#: What a noun that is declined as an adjective adds to its stem in each case, by gender or in the plural.
_ADJECTIVAL = {
    F.STRONG: {"m": "r n m n", "f": "- r r -", "n": "s n m s", "plural": "- r n -"},
    F.WEAK: {"m": "- n n n", "f": "- n n -", "n": "- n n -", "plural": "n n n n"},
    F.MIXED: {"m": "r n n n", "f": "- n n -", "n": "s n n s", "plural": "n n n n"},
}
_NO_CELL = ("Bild", "BILD", "kein", "Genus", "Weitere", "Hilfsverb")
_VARIANTS = re.compile(r",?/? *+(?:<br[^<>]*+>|&lt;br[^<>&]*+(?:>|&gt;)|\n) *+| / ")
_ARTICLE = re.compile(r"\(?(?:d(?:e[rsmn]|ie|as)|am|the)(?:/\w{3})?\)? ")
_NUMBERS = re.compile(r"\[[^\[\]]*+\] ?")
_OPTIONAL = re.compile(r"(?<=\w)\((\w{1,3})\)")
_PLACEHOLDERS = frozenset(names("fehlend, 0, ?"))
_MAX_FORM = 40  # characters more than the headword has; a longer text is a remark


def is_table(name: str) -> bool:
    """Tell whether a template is a table of forms."""
    return ("Übersicht" in name or "-Tabelle" in name or name.startswith(_OLD_TABLES)) and not name.startswith(
        ("Symbol", "Ü-")
    )


def read_cells(call: Template, title: str) -> list[Form]:
    """Give the forms of all cells, the headword among them."""
    forms = _adjectival(call, title) if call.name == "Deutsch adjektivisch Übersicht" else []
    impersonal = call.get("unpersönlich") == "ja"
    for name, markup in call.named.items():
        features, labels = _cell(name, impersonal)
        if not features or not markup:
            continue
        if markup.isalpha():
            forms.append(Form(markup, features, labels))
        else:
            forms += [Form(word, features, labels + notes) for word, notes in _spellings(markup, title)]
    return list({(form.word, form.features): form for form in forms}.values())


def _adjectival(call: Template, title: str) -> list[Form]:
    """This one table gives only the stem, as in "Angestellte". If it has more arguments, no cell is computed."""
    stem, gender = call.get("Stamm"), call.get("Genus")
    known = all(name.startswith(("Stamm", "Genus", "Bild", "kein Plural")) for name in call.named)
    if not (known and stem.isalpha() and gender in ("m", "f", "n") and title in (stem, f"{stem}r", f"{stem}s")):
        return []
    numbers = {F.SINGULAR: gender} | ({} if call.get("kein Plural") else {F.PLURAL: "plural"})
    return [
        Form(stem + ending.strip("-"), (case, number, declension))
        for declension, rows in _ADJECTIVAL.items()
        for number, row in numbers.items()
        for case, ending in zip(_CASES, rows[row].split(), strict=True)
    ]


@lru_cache(maxsize=4096)
def _cell(name: str, impersonal: bool) -> tuple[tuple[F, ...], tuple[str, ...]]:
    """Give the features that a cell's name has, and its other words. An impersonal verb has "es" in place of "ich"."""
    words = [] if name.startswith(_NO_CELL) else _WORD.findall(name.replace("_", " "))
    words = ["es" if impersonal and word == "ich" else word for word in words]
    features = dict.fromkeys(feature for word in words for feature in _FEATURES.get(word, ()))
    if F.IMPERATIVE in features:
        features |= dict.fromkeys((F.SECOND_PERSON, F.ACTIVE))
    return tuple(features), tuple(word for word in words if word not in _FEATURES)


def _spellings(markup: str, title: str) -> list[tuple[str, tuple[str, ...]]]:
    """Read a cell of the older tables, such as "des Tag(e)s<br>''selten:'' des Tagen", without the articles."""
    found = []
    for variant in _VARIANTS.split(without_escaped_notes(markup).replace("{{fehlend}}", "")):
        text = note_text(variant)
        labels, _, text = text.rpartition(": ") if ":" not in title else ("", "", text)
        text = _NUMBERS.sub("", text).rstrip("!,")
        if text.startswith("(") and text.find(")") == len(text) - 1:
            text = text[1:-1]
        if (article := _ARTICLE.match(text)) and not _ARTICLE.match(title):
            text = text[article.end() :]
        if any(map(str.isalnum, text)) and text not in _PLACEHOLDERS and len(text) <= len(title) + _MAX_FORM:
            short, full = (text, text) if "(" in title else (_OPTIONAL.sub("", text), _OPTIONAL.sub(r"\1", text))
            if not text.endswith(".") or title.endswith("."):
                found += [(word, tuple(split_labels(labels))) for word in dict.fromkeys((short, full))]
    return found
