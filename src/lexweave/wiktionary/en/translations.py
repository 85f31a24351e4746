"""Translation sections: their tables, and their pointers to other pages."""

import re

from lexweave.languages.codes import language_tag
from lexweave.model import Entry, Kind, Relation, Translation, TranslationTable
from lexweave.wiktionary.en.reading import MAX_NOTE, Reading
from lexweave.wiktionary.en.terms import relation_to
from lexweave.wiktionary.en.titles import TRANSLATIONS_SUFFIX
from lexweave.wiktionary.en.translation_lines import NAME, QUALIFIER_NAME, TranslationLines
from lexweave.wiktionary.markup.list_style import is_thesaurus
from lexweave.wiktionary.markup.templates import parse_template
from lexweave.wiktionary.markup.translation_lines import Word

# What stands between a call's braces, where calls may be nested two deep inside it.
_FLAT = r"(?:[^{}]++|\{(?!\{)|\}(?!\}))"
_INNER = rf"(?:{_FLAT}|\{{\{{(?:{_FLAT}|\{{\{{{_FLAT}*+\}}\}})*+\}}\}})*+"
_FRAME = re.compile(
    r"\{\{(?:trans-top\|([^{}|=\[<&'\n]*+)|(trans-bottom|checktrans-bottom)"
    rf"|((?:trans-top|trans-see|checktrans|ttbc-top){_INNER}))\}}\}}"
)
_QUALIFIER = rf"(?!t){QUALIFIER_NAME}\|([^{{}}]*+)\}}\}}"
_LETTERS = r"[^{}|=\[<&'#/\n]++"
# The first alternative is the shape of nearly all calls, and needs no further parsing.
_TRANSLATION = re.compile(
    rf"\{{\{{(?:{_QUALIFIER}:? *+\{{\{{|)"
    rf"(?:{NAME}\|([a-z-]++)\|(?! )({_LETTERS}(?:'{_LETTERS}|))(?<! )((?:\|[a-z0-9-]++(?!=))*+)"
    r"(?:\|(?:tr|sc|alt|langname|interwiki|xs|lit|ts)=[^{}|\[]*+)*+"
    rf"|({NAME}\|[^{{}}]*+))\}}\}}(?: ?\{{\{{{_QUALIFIER}|)"
)
_CALL = r"\{\{t(?:t?+\+?+|\+?+-?+check|-simple|-needed|[ø-])\|[^}{\n]*+\}\}"
_NOTE = rf"\{{\{{{QUALIFIER_NAME}\|[^}}{{\n]*+\}}\}}"
_ASIDE = rf" \((?:{_CALL}|[^(){{}}\[\n]*+)\)"
# A list line, or one with a translation, that is not the usual kind: such calls with commas, qualifiers and asides.
_OTHER_LINE = re.compile(
    rf"\n(?!\*[*:]*+[^:{{\n]*+:(?: *+(?:{_NOTE}:? )?+{_CALL}(?: {_NOTE}|{_ASIDE})?+(?:[,;]|(?= *+$)))*+ *+$)"
    r"(?=[*:]|.*?\{\{tt?+[^a-z])((?:[^{\n]++|\{\{[^{}]*+\}\}|\{)++)",
    re.MULTILINE,
)
_PARENT_LINE = re.compile(r"\n\* *+\[*+([^:*\[\]\n]++)")
_UNCHECKED = "Translations to be"
_MAX_SENSES = 500  # that are searched for the id of a table
_MAX_DISTANCE = 2000  # from an indented line back to its language


class Translations:
    """Reads translation sections."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._lines = TranslationLines(reading)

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
        found: list[Translation] = []
        body, at = f"\n{body}" if body[0] != "\n" else body, 0
        for line in _OTHER_LINE.finditer(body):
            self._add_calls(found, body, at, line.start())
            above = body.rfind("\n* ", max(line.start() - _MAX_DISTANCE, 0), line.start())
            parent = name[1].strip() if above >= 0 and (name := _PARENT_LINE.match(body, above)) else ""
            for word in self._lines.read(line[1], parent):
                self._add(found, word)
            at = line.end()
        self._add_calls(found, body, at, len(body))
        return found

    def _add_calls(self, found: list[Translation], body: str, start: int, end: int) -> None:
        for before, code, word, genders, call, after in _TRANSLATION.findall(body, start, end):
            if not (call or before or after) and (tag := language_tag(code)):
                found.append(Translation(tag, word, genders and genders[1:].replace("|", ", ")))
            elif (
                read := self._lines.word(parse_template(call))
                if call
                else Word(code, word, genders[1:].replace("|", ", "))
            ):
                notes = self._reading.texts(_qualifiers(before) + _qualifiers(after))
                self._add(found, Word(read.language, read.text, ", ".join(filter(None, (read.usage, *notes)))))

    def _add(self, found: list[Translation], word: Word) -> None:
        if tag := language_tag(word.language):  # `雞//鸡` is one word in two scripts
            found += [Translation(tag, form, word.usage[:MAX_NOTE]) for form in word.text.split("//") if form]
        else:
            self._reading.warn("translation-language-unknown")


def _qualifiers(inner: str) -> list[str]:
    if "|" in inner or "=" in inner:
        return parse_template(f"q|{inner}").args
    return [inner] if inner else []
