"""Translation sections: their tables, and their pointers to other pages."""

import re

from lexweave.languages.codes import language_tag
from lexweave.model import Entry, Kind, Relation, Translation, TranslationTable
from lexweave.wiktionary.en import rules
from lexweave.wiktionary.en.arguments import split_anchor, split_modifiers
from lexweave.wiktionary.en.language_names import code_of
from lexweave.wiktionary.en.reading import MAX_NOTE, Reading
from lexweave.wiktionary.en.terms import relation_to
from lexweave.wiktionary.en.titles import TRANSLATIONS_SUFFIX
from lexweave.wiktionary.markup.links import HIDDEN_TARGET
from lexweave.wiktionary.markup.list_style import is_thesaurus
from lexweave.wiktionary.markup.templates import Template, parse_template

# What stands between a call's braces, where calls may be nested two deep inside it.
_FLAT = r"(?:[^{}]++|\{(?!\{)|\}(?!\}))"
_INNER = rf"(?:{_FLAT}|\{{\{{(?:{_FLAT}|\{{\{{{_FLAT}*+\}}\}})*+\}}\}})*+"
_FRAME = re.compile(
    r"\{\{(?:trans-top\|([^{}|=\[<&'\n]*+)|(trans-bottom|checktrans-bottom)"
    rf"|((?:trans-top|trans-see|checktrans|ttbc-top){_INNER}))\}}\}}"
)
_NAME = r"tt?+(?:\+|-simple|[+-]?check|\+-check|[ø0-]|)"
_QUALIFIER = rf"(?!t)(?:{'|'.join(sorted(rules.QUALIFIERS | rules.GLOSSES))})\|({_INNER})\}}\}}"
_LETTERS = r"[^{}|=\[<&'#/\n]++"
# The first alternative is the shape of nearly all calls, and needs no further parsing.
_TRANSLATION = re.compile(
    rf"\{{\{{(?:{_QUALIFIER}:? *+\{{\{{|)"
    rf"(?:{_NAME}\|([a-z-]++)\|(?! )({_LETTERS}(?:'{_LETTERS}|))(?<! )((?:\|[a-z0-9-]++(?!=))*+)"
    r"(?:\|(?:tr|sc|alt|langname|interwiki|xs|lit|ts)=[^{}|\[]*+)*+"
    rf"|((?:{_NAME}|t-egy) *+\|{_INNER}))\}}\}}(?: ?\{{\{{{_QUALIFIER}|)"
)
_LINE_WITHOUT_CALL = re.compile(r"\n\*(?![^{\n]*+\{\{tt?[+|-]|[^:\n]*+:\n)([*:]*+)(.*)")
_LINKS_AFTER_CALL = re.compile(
    r"\{\{" + _NAME + r"\|([a-z-]++)\|[^{}\n]*+\}\}((?:, \[\[[^\[\]\n]++\]\](?: \{\{[^{}\n]*+\}\})?)++)"
)
_ANY_CALL = re.compile(rf"\{{\{{(?:{_NAME}|t-egy|t-needed|trreq|not used|no equivalent[a-z ]*+) *+[|}}]")
_PARENT_LINE = re.compile(r"\* *+\[*+([^:*\[\]\n]++)")
_LANGUAGE = re.compile(r" *+(?:\{\{ttbc\|([^{}|]++)[^{}]*+\}\}|\[*+([^:\[\]{}0-9]++)\]*+) *+:(.*)")
_ASIDE = re.compile(r"\([^()]*+\)|''[^']++''|\[\[[^\[\]:]*+:[^\[\]]*+\]\]")
_OLD_ITEM = re.compile(r"(?:\[\[[^\[\]]*+\]\]|\{\{[^{}]*+\}\}|[^,;/])++")
_OLD_GENDER = re.compile(r"\{\{(?:g\|)?([mfncp](?:[|-][mfncp])*+)\}\}")
_USAGE_KEYS = ("g", "g2", "g3", "q", "qq", "l", "ll")
_UNCHECKED = "Translations to be"
_MAX_SENSES = 500  # that are searched for the id of a table
_MAX_LINE = 2000  # of a line without translation templates


class Translations:
    """Reads translation sections."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading

    def read(self, body: str, entry: Entry) -> None:
        """Add a section's tables, and its "see there" pointers, to an entry.

        Only translation templates and the frames of tables are looked for, so a wrapper such as `{{multitrans}}`,
        or a frame that is never closed, changes nothing.
        """
        pieces = _FRAME.split(body)
        gloss = sense_id = ""
        for index in range(0, len(pieces), 4):
            if index:
                plain, _, other = pieces[index - 3 : index]
                gloss, sense_id = (
                    self._frame(other, entry.relations) if other else (" ".join((plain or "").split()), "")
                )
            if len(pieces[index]) > 2 and (translations := self._table(pieces[index])):
                senses = entry.senses[:_MAX_SENSES] if sense_id else ()
                numbers = tuple(sense.number for sense in senses if sense_id in sense.ids) if senses else ()
                entry.tables.append(
                    TranslationTable("" if gloss.startswith(_UNCHECKED) else gloss, numbers, translations)
                )

    def _frame(self, inner: str, pointers: list[Relation]) -> tuple[str, str]:
        """Give the gloss and sense id of the table that a call opens, and note any pointers."""
        template = parse_template(inner)
        if not template.name.startswith("trans-"):
            return "", ""
        gloss = self._reading.text(template.arg(0))
        if template.name not in ("trans-see", "trans-top-see"):
            return gloss, template.get("id")
        for target in [arg for arg in template.args[1:] if arg] or template.args[:1]:
            relation = relation_to(self._reading, Kind.TRANSLATIONS_AT, target)
            if relation and not relation.target.endswith(TRANSLATIONS_SUFFIX) and not is_thesaurus(relation.target):
                relation.hint = gloss[:MAX_NOTE]
                pointers.append(relation)
        return gloss if template.name == "trans-top-see" else "", ""

    def _table(self, body: str) -> list[Translation]:
        found = []
        for before, code, word, genders, call, after in _TRANSLATION.findall(body):
            if not (call or before or after) and (tag := language_tag(code)):
                found.append(Translation(tag, word, genders and genders[1:].replace("|", ", ")))
            else:
                usage = genders.split("|") if genders else []
                if call:
                    code, word, usage = self._parsed(parse_template(call))
                found += self._qualified(code, word, usage + _qualifiers(before) + _qualifiers(after))
        for line in _LINE_WITHOUT_CALL.finditer(body):
            if not _ANY_CALL.search(line[2]):
                found += self._old_line(body, line)
        if "}}, [[" in body:
            for code, links in _LINKS_AFTER_CALL.findall(body):
                found += self._linked_words(language_tag(code), links)
        return found

    def _parsed(self, template: Template) -> tuple[str, str, list[str]]:
        if template.name == "t-egy":  # its name holds the language code
            template.args.insert(0, "egy")
        term, modifiers = split_modifiers(template.arg(1) or template.get("alt", "tr"))
        usage = template.args[2:] + [
            value for key, value in (*template.named.items(), *modifiers) if key in _USAGE_KEYS
        ]
        return template.arg(0), self._reading.text(split_anchor(term)[0]), usage

    def _qualified(self, code: str, word: str, usage: list[str]) -> list[Translation]:
        tag = language_tag(code)
        if tag is None:
            self._reading.warn("translation-language-unknown")
            return []
        note = ", ".join(self._reading.texts(usage))[:MAX_NOTE] if usage else ""
        return [Translation(tag, form, note) for form in word.split("//") if form]  # in several scripts: 雞//鸡

    def _old_line(self, body: str, line: re.Match[str]) -> list[Translation]:
        """Read `* French: [[chat]] {{m}}`, as translations were written before there were templates for them."""
        parts = _LANGUAGE.match(line[2]) if len(line[2]) <= _MAX_LINE else None
        if parts and not parts[3].strip():
            return []
        found = []
        if parts:
            name = (parts[1] or parts[2]).strip()
            code = (name if parts[1] and name.islower() else None) or _code(name, body, line)
            found = self._linked_words(language_tag(code) if code else None, parts[3])
        if not found and line[2].strip() and not HIDDEN_TARGET.search(line[2]):
            self._reading.warn("translation-line-unread")
        return found

    def _linked_words(self, tag: str | None, markup: str) -> list[Translation]:
        found = []
        for item in _OLD_ITEM.findall(_ASIDE.sub("", markup)):
            if tag and ("[[" in item or "{{l" in item):
                word = _ASIDE.sub("", self._reading.text(_OLD_GENDER.sub("", item))).strip(" .")
                if word:
                    found.append(Translation(tag, word, ", ".join(_OLD_GENDER.findall(item)).replace("|", ", ")))
        return found


def _qualifiers(inner: str) -> list[str]:
    if "|" in inner or "=" in inner:
        return parse_template(f"q|{inner}").args
    return [inner] if inner else []


def _code(name: str, body: str, line: re.Match[str]) -> str | None:
    """Find the language of a line. An indented one may name a script or a variety of the language above it."""
    if not line[1]:
        return code_of(name)
    above = body.rfind("\n* ", max(line.start() - _MAX_LINE, 0), line.start())
    parent = match[1].strip() if above >= 0 and (match := _PARENT_LINE.match(body, above + 1)) else ""
    own = None if name in ("Latin", "Roman", "Cyrillic", "Arabic", "Hebrew") else code_of(name)
    return code_of(f"{name} {parent}") or own or code_of(parent)
