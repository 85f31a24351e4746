"""The lines of a table that hold more than translation templates: links, bare words, phrases and remarks."""

import re

from lexweave.wiktionary.en import rules
from lexweave.wiktionary.en.arguments import names, split_anchor, split_modifiers
from lexweave.wiktionary.en.language_names import code_of
from lexweave.wiktionary.en.reading import MAX_NOTE, Reading
from lexweave.wiktionary.markup.templates import Template, parse_template
from lexweave.wiktionary.markup.translation_lines import LineStyle, Word, read_words

NAME = r"tt?+(?:\+|-simple|[+-]?check|\+-check|[ø0-]|)"
QUALIFIER_NAME = rf"(?:{'|'.join(sorted(rules.QUALIFIERS | rules.GLOSSES))})"

_TRANSLATION = re.compile(f"{NAME}|t-egy")
_FLAT_CALL = rf"\{{\{{(?:{NAME}|t-egy)\|[^{{}}]*+\}}\}}"
_LEAD = re.compile(r"[*:]*+ *+(?:\{\{ttbc\|([^{}|]++)[^{}]*+\}\}|\[*+([^:\[\]{}0-9]++)\]*+) *+(?::|(?=\{\{t))")
_FIRST_CODE = re.compile(rf"\{{\{{{NAME}\|([a-z-]++)\|")
_OPENING_QUALIFIER = re.compile(
    rf"((?:^|[,;/]) *+)(\{{\{{{QUALIFIER_NAME}\|(?:[^{{}}]++|\{{\{{[^{{}}]*+\}}\}})*+\}}\}}):? *+({_FLAT_CALL})"
)
_CALL_IN_QUALIFIER = re.compile(rf"\{{\{{{QUALIFIER_NAME}\|([^{{}}]*+(?:{_FLAT_CALL}[^{{}}]*+)++)\}}\}}")
_QUALIFIER_OPENING = re.compile(rf"\{{\{{{QUALIFIER_NAME}\|")
_PIPED_LINK = re.compile(r"\[\[[^\[\]|:]*+\|(?=[^\[\]]++\]\])")
_SCRIPT_CALL = re.compile(r"\{\{(?:[a-z]{2}-)?(?:[A-Z][a-z]{3}|[A-Z]{2}char|polytonic|unicode)\|([^{}|=]*+)\}\}")
_OLD_GENDER = re.compile(r"\{\{(?=[mfncp](?:\|[mfncp])++\}\})")
# Articles before a name, and short words to choose from: `il-{{t|mt|Kuba}}`, `el/la {{t|es|más}}`.
_ARTICLES = re.compile(
    rf"(?<![^,;])( *+)(?:[^\W\d]{{1,3}}[-’' ](?=\{{\{{{NAME}\|(?!de\|)[a-z-]++\|[^a-z\u00df-\u00ff\u0200-\uffff])"
    r"|(?:\w{1,3}/)++\w{1,3} )"
)
_INFLECTED = re.compile(rf"(\{{\{{{NAME}\|[a-z-]++\|)[^{{}}|]*+((?:\|(?!alt=)[^{{}}|]*+)*+)\|alt=([^{{}}|]++)")
_OTHER_CALL = re.compile(r" ?\{\{(?!t|l\|)[^{}]*+\}\}")
_TWO_SCRIPTS = re.compile(r"\{\{zh-tsp?\|(\[\[[^\[\]]*+\]\])\|(\[\[[^\[\]]*+\]\])[^{}]*+\}\}")
_IN_PHRASE = re.compile(rf"(?:\}}\}}|\]\]|\w) (?:\{{\{{{NAME}\||\[\[)|\}}\}} \w")
_MARKUP = re.compile(
    r"(\{\{(?:[^{}]++|\{\{[^{}]*+\}\})*+\}\}|\[\[[^\[\]]*+\]\]|\([^()]*+\)|''[^']++''|<[^<>]*+>|&\w++;)"
)
# Words that show bare text to be the editor's remark.
_PROSE = re.compile(
    r"(?i)\b(?:the|with|use[ds]?|using|usually|possibly|often|sometimes|rarely|only|none|not|this|which|from|when|same|"
    r"no (?:\w+ )?(?:word|term|equiv\w+|translation)|case|form|verb|noun|adjective|suffix|prefix|plural|singular|lit|"
    r"literally|expressed|see|please|etc|depending|followed|(?:in)?formal\w*|colloquial\w*|archaic|dated|rare|obsolete|"
    r"slang|typically)\b"
)
_LETTERS = re.compile(r"\b(?!(?:not|never|or|see)\b)[^\W\d_]++")
_NO_TRANSLATION = re.compile(r"\{\{(?:t-needed|trreq|not used|no equivalent[a-z ]*+) *+[|}]|\[\[(?:File|Image):")
_USAGE_KEYS = ("g", "g2", "g3", "q", "qq", "l", "ll")
_SCRIPTS = names("Arabic|Cyrillic|Hebrew|Latin|Roman")
_MAX_LINE = 20_000


class TranslationLines:
    """Reads such lines."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._style = LineStyle(
            self.word,
            self._note,
            genders=names("m|f|n|c|p|mf|s|pl|impf|pf"),
            conjunctions=names("or|also"),
            remarks=re.compile(
                r"(?i:\b(?:not|never|avoid|false friends?|see|cf\.|compare)\b(?! (?:used|translated|exist)))"
            ),
            labels=re.compile(r"\w+ case"),
            numbers_lead=False,
            longest_note=MAX_NOTE,
        )

    def read(self, line: str, parent: str) -> list[Word]:
        """Read a line. `parent` is the name on the latest line that is not indented."""
        lead = _LEAD.match(line) if line[0] in "*:" else None
        text = line[lead.end() if lead else 0 : _MAX_LINE].lstrip("*: ")
        if not text:
            return []
        first = _FIRST_CODE.search(text)
        language = first[1] if first and lead else _code(lead, line, parent) if lead else ""
        found = read_words(_tidied(text), language, self._style, self._reading.warn)
        if not found and line[0] == "*" and not first and not _NO_TRANSLATION.search(text):
            self._reading.warn("translation-line-unread")
        return found

    def word(self, call: Template) -> Word | None:
        """Read a translation template or a link template."""
        if call.name == "t-egy":  # its name holds the language code
            call.args.insert(0, "egy")
        if _TRANSLATION.fullmatch(call.name):
            genders = call.args[2:]
        elif call.name in ("l", "ll", "l-self", "lang") or call.name.startswith("l/"):
            call.args[:0], genders = call.name.split("/")[1:2], []
        else:
            return None
        term, modifiers = split_modifiers(call.arg(1) or call.get("alt", "tr"))
        usage = genders + [value for key, value in (*call.named.items(), *modifiers) if key in _USAGE_KEYS]
        return Word(call.arg(0), self._reading.text(split_anchor(term)[0]), ", ".join(self._reading.texts(usage)))

    def _note(self, markup: str) -> str:
        call = parse_template(markup[2:-2]) if markup.startswith("{{") else None
        noted = call and (call.name == "g" or call.name in rules.QUALIFIERS or call.name in rules.GLOSSES)
        return ", ".join(self._reading.texts(call.args)) if call and noted else ""


def _tidied(text: str) -> str:
    """Put a line in the shape that all editions share: what a reader sees, with each qualifier after its word."""
    text = _PIPED_LINK.sub("[[", _CALL_IN_QUALIFIER.sub(r"(\1)", text))
    text = _TWO_SCRIPTS.sub(r"\1, \2", text)
    text = _OLD_GENDER.sub("{{g|", _SCRIPT_CALL.sub(r"\1", text)).replace("]] [[", " ")
    text = _OPENING_QUALIFIER.sub(r"\1\3 \2", _ARTICLES.sub(r"\1", text))
    if "|alt=" in text:  # in a phrase, the displayed form is the one that fits
        items = text.split(", ")
        text = ", ".join(
            _INFLECTED.sub(r"\1\3\2", item) if _IN_PHRASE.search(_OTHER_CALL.sub("", item)) else item for item in items
        )
    text = _QUALIFIER_OPENING.sub(r"\g<0>|", text)  # or a call in its first argument would be read as words
    pieces = _MARKUP.split(text)
    if _PROSE.search(" ".join(pieces[::2])):
        pieces[::2] = [_LETTERS.sub("()", piece) for piece in pieces[::2]]
    return "".join(pieces)


def _code(lead: re.Match[str], line: str, parent: str) -> str:
    """Find the language of a line. An indented one may name a script or a variety of the language above it."""
    name = (lead[1] or lead[2]).strip()
    if lead[1] and name.islower():
        return name
    if not line.startswith(("*:", "**")):
        return code_of(name) or ""
    own = None if name in _SCRIPTS else code_of(name)
    return code_of(f"{name} {parent}") or own or code_of(parent) or ""
