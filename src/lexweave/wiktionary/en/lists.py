"""Lists of related words: the lines of a relation section, column templates, and `{{syn}}` and its kin."""

import re
from itertools import groupby

from lexweave.model import SENSE_KINDS, Kind, Relation
from lexweave.wiktionary.en import rules
from lexweave.wiktionary.en.arguments import LANGUAGE_CODE, names, split_modifiers, split_terms
from lexweave.wiktionary.en.headings import RELATION_TEMPLATES
from lexweave.wiktionary.en.reading import MAX_NOTE, Reading
from lexweave.wiktionary.en.terms import MODIFIERS, modify, relation_to, relations_to
from lexweave.wiktionary.markup.blocks import Line, Section, lines
from lexweave.wiktionary.markup.links import HIDDEN_TARGET
from lexweave.wiktionary.markup.list_lines import MAX_NESTING, ListLine
from lexweave.wiktionary.markup.list_style import MAX_QUALIFIERS, ListStyle, Note, Scope, is_thesaurus, qualify
from lexweave.wiktionary.markup.list_wording import Wording
from lexweave.wiktionary.markup.sense_numbers import split_numbers
from lexweave.wiktionary.markup.templates import Template, parse_template, template_spans
from lexweave.wiktionary.markup.word_lists import groups, read_group

COLUMNS = re.compile(r"(?:col|der|rel|hyp|syn|ant|coord)(?:[1-6]|-auto)(?:-u)?|col(?:-u|umns)?|zh-der|zh-list")
SEPARATORS = names(";|~|_|<|,|/")  # as arguments of their own, which numbered arguments do not count

# The commonest line: simple links with commas between them, perhaps after a hint and before a qualifier.
_SIMPLE_LINK = re.compile(r"\{\{l\|[a-z-]++\|([^{}|=\[]++)\}\}|\[\[([^\[\]|#:_]++)\]\]")
_SIMPLE_LINE = re.compile(
    rf"(?:\{{\{{s(?:ense)?\|([^{{}}|=]++)\}}\}} ?)?((?:(?:{_SIMPLE_LINK.pattern})(?:, (?!\{{\{{q)|$| (?=\{{\{{q)))++)"
    r"(?:\{\{q(?:ualifier)?\|(?P<qualifier>[A-Za-z][A-Za-z ,]++)\}\})?"
)
_LISTING_CALL = re.compile(r"\{\{(?:alt|alter|col|(?:col|der|rel)(?:[1-6]|-auto))\s*\|")
_FRAME = re.compile(r"(?:[a-z]{3,5}-)?(?:top|mid|bottom)[1-6]?")
_COLUMN_BREAK = re.compile(r"\{\{(?:[a-z]{3,5}-)?mid[1-6]?\}\}")
_HEADING_CALL = re.compile(r"\{\{(?:(?:[a-z]{3,5}-)?(?:top|bottom)[1-6]?|(s|sense|antsense)) *+[|}]")
_ALTERNATIVES = names("alt|alter")
SEE_THESAURUS = names("seeSynonyms|see thesaurus|seesynonyms|seeThesaurus|synsee")
_OTHER_LINKS = names("term|w|ws")
_LAYOUT = names("lang|sort|collapse|sc|title|sense")
_NUMBERED = re.compile(r"([a-z]+)([0-9]{0,5})")
_ARGUMENT_MARKUP = re.compile(r"[\[{<,~*(]|//|''")
_VARIANTS = re.compile(r"(?:[^~</]++|//(?!\w)|(?<!/)/(?!/)|<(?:[^<>]++|<[^<>]*+>)*+>|<)++")
_LOCANT = re.compile(r"(?<!\w)\w,\w-")  # "N,N-dimethylformamide"
_RUNNING_TEXT = re.compile(r"\{\{|\(|''|saurus:|\]\] ?[,;/~]|\]\] or \[\[")  # and not a phrase such as `[[give]] up`
_SEVERAL_LINKS = re.compile(r"\]\](?:, | ?/ ?)\[\[")
_PROSE = re.compile(r"\(.*\)$|'*+(?:[Ss]ee(?: also| at)?|also|etc\.?|and|or)'+")
_SCIENTIFIC_NAME = re.compile(r"'*+\((?:['×†]*+\{\{tax|''(?:\[\[|\{\{l\|mul\|)[A-Z][a-z]++ [a-z])")
_GENERIC_TITLE = re.compile(r"nyms?\b|\b[Tt]erms\b")
_LIST_TYPE = re.compile(r"syn|ant|der|rel|cot|hypo?|hyper|mero?|holo?|see|alt")
_TITLE_HINT = re.compile(r"\((?!noun|verb|adj|adv)([^()]+)\)")


class Lists(ListStyle):
    """Reads lists. Pointers to Thesaurus pages are left among the results."""

    labels_spread = True
    wording = Wording.of(
        "en",
        conjunctions="aka, and, nor, or, versus",
        alternatives="or",
        field_endings="",
        fillers="also, cf, cf., compare, see",
        companions="",
        joiners="a, an, at, by, for, from, in, of, on, one's, the, to, with",
        locatives="in",
        remarks="""above, below, e.g., entry, etc, etc., example, examples, list, many, more, n/a, nb, none, note,
            notes, others, thesaurus, usage, various""",
        labels="""Africa, America, American, Australia, Australian, Britain, British, Canada, Canadian, Caribbean,
            Commonwealth, Cornwall, England, Geordie, India, Ireland, Irish, Jamaica, New England, New Zealand, Nigeria,
            North America, Northern England, Northern Ireland, Philippines, Scotland, Scots, Scottish, Singapore, South
            Africa, UK, United Kingdom, United States, US, USA, Wales, Yorkshire, neologism""",
        fields="""abbreviation, adjective, adverb, anatomy, biology, botany, chemistry, computing, diminutive, feminine,
            figurative, figuratively, grammar, idiomatic, intransitive, jargon, law, linguistics, masculine,
            mathematics, medicine, military, music, nautical, noun, physics, plural, singular, sports, technical,
            transitive, verb, zoology""",
    )

    def __init__(self, reading: Reading) -> None:
        self._reading = reading

    def section(self, text: str, section: Section, kind: Kind) -> list[Relation]:
        """Read a section such as Synonyms."""
        listed = groups(lines(text, section.body, section.end), lambda line, above: self._heading(line, above, kind))
        return [word for group in listed for word in read_group(group, kind, self, self._unread)]

    def line(self, markup: str, kind: Kind, depth: int = 0) -> list[Relation]:
        """Read running text such as `{{sense|seat}} {{l|en|sofa}}, [[settee]] {{q|UK}}`."""
        if depth > MAX_NESTING:
            self._reading.warn("nested-too-deeply")
            return []
        line = ListLine(self, kind, markup, Scope(), depth).read(0, len(markup), unlinked=not depth)
        for template in line.unread:
            self._unread(template)
        return line.found

    def template(self, template: Template, kind: Kind, depth: int = 0) -> list[Relation]:
        """Read a template that takes a language code and then any number of terms."""
        terms = template.args
        if template.name in SEE_THESAURUS:
            words = [term for term in terms if term and term != self._reading.language] or [self._reading.title]
            return relations_to(
                self._reading, kind, [word if is_thesaurus(word) else f"Thesaurus:{word}" for word in words]
            )
        if "lang" not in template.named and terms and LANGUAGE_CODE.fullmatch(terms[0]):
            terms = terms[1:]
        labels: tuple[str, ...] = ()
        if template.name in _ALTERNATIVES and "" in terms:
            terms, labels = terms[: terms.index("")], self._reading.labels(terms[terms.index("") + 1 :])
        terms = [term for term in terms if term not in SEPARATORS]
        counted = template.named.keys() - _LAYOUT
        if not labels and not template.named and not _ARGUMENT_MARKUP.search("|".join(terms)):
            return relations_to(self._reading, kind, terms)
        arguments: list[list[Relation]] = []  # the words of each term or, if none is named by number, of each plain run
        for marked, run in groupby(terms, lambda term: bool(counted or _ARGUMENT_MARKUP.search(term))):
            if marked:
                arguments += [self.term(term, kind, depth) for term in run]
            else:
                arguments.append(relations_to(self._reading, kind, list(run)))
        found = [relation for words in arguments for relation in words]
        for relation in found if labels else ():
            qualify(relation, labels)
        if template.named:
            self._apply_named(template, arguments, found, kind)
        return found

    def word(self, kind: Kind, markup: str) -> Relation | None:
        return None if HIDDEN_TARGET.match(markup, 2) else relation_to(self._reading, kind, markup)

    def call(self, kind: Kind, markup: str, depth: int) -> Relation | list[Relation] | Note:
        template, reading = parse_template(markup[2:-2]), self._reading
        name = template.name
        if name in rules.LINKS and _SEVERAL_LINKS.search(template.arg(1)):
            return self.line(template.arg(1), kind, depth + 1)
        if name in rules.LINKS or name in rules.NAMED_LINKS or name in _OTHER_LINKS or name.startswith("l/"):
            return self._linked(template, kind) or Note((), template=name)
        if name in rules.HINTS:
            return Note(reading.texts(template.args), "hint")
        if name in rules.GLOSSES:
            return Note((reading.text(template.arg(0)),), "gloss")
        if name in rules.QUALIFIERS or name in rules.OLD_LABELS or name in rules.LABELS:
            return Note(reading.labels(template.args[1:] if name in rules.LABELS else rules.qualifiers(template)))
        if name in SEE_THESAURUS:
            return self.template(template, kind)
        if name in _ALTERNATIVES or name in RELATION_TEMPLATES or COLUMNS.fullmatch(name):
            return self.template(template, RELATION_TEMPLATES.get(name, kind), depth)
        if rules.is_known(name) or _FRAME.fullmatch(name) or name.startswith("ws"):
            return Note(())
        reading.unhandled(name)
        return Note((), template=name)

    def text(self, markup: str) -> str:
        return self._reading.text(markup)

    def qualifiers(self, text: str) -> tuple[str, ...]:
        text = text.strip(" :")
        return self._reading.texts([text[1:-1] if text[:1] + text[-1:] == "()" else text])

    def is_gloss(self, aside: str) -> bool:
        return bool(_SCIENTIFIC_NAME.match(aside))

    def plain_words(self, kind: Kind, titles: list[str], scope: Scope) -> list[Relation]:
        words = relations_to(self._reading, kind, titles)
        for word in words if any(scope) else ():
            word.hint, word.hint_numbers, labels = scope
            word.qualifiers += labels
        return words

    def common_line(self, kind: Kind, text: str, scope: Scope) -> tuple[list[Relation], Scope] | None:
        if not (simple := _SIMPLE_LINE.fullmatch(text)):
            lone = _LISTING_CALL.match(text) and not any(scope) and template_spans(text) == [(0, len(text))]
            return (self.template(parse_template(text[2:-2]), kind), scope) if lone else None
        if simple[1]:
            hint, numbers = split_numbers(self._reading.text(simple[1])[:MAX_NOTE])
            scope = Scope(hint, numbers or scope.numbers, scope.labels)
        words = self.plain_words(kind, [called or linked for called, linked in _SIMPLE_LINK.findall(simple[2])], scope)
        if simple["qualifier"] and words:
            qualify(words[-1], self.qualifiers(simple["qualifier"]))
        return words, scope

    def _unread(self, template: str) -> None:
        self._reading.empty_item(template)
        if not template:
            self._reading.warn("relation-line-unread")

    def term(self, term: str, kind: Kind, depth: int = 0) -> list[Relation]:
        """Read one argument of such a template, which may hold several words."""
        if not _ARGUMENT_MARKUP.search(term):
            return [relation] if (relation := relation_to(self._reading, kind, term)) else []
        term = term.lstrip("*").lstrip() if term.lstrip("*").startswith(" ") else term
        bare, modifiers = split_modifiers(term)
        if "{{" in bare or "[[" in bare:
            if len(parts := split_terms(term)) > 1 and "(" not in bare and depth < MAX_NESTING:
                return [word for part in parts for word in self.term(part, kind, depth + 1)]
            found = (
                self.line(bare, kind, depth + 1)
                if _RUNNING_TEXT.search(bare)
                else relations_to(self._reading, kind, [bare])
            )
            for relation in found:
                for key, value in modifiers[:MAX_QUALIFIERS]:
                    modify(self._reading, relation, key, value[:MAX_NOTE])
            return found
        if _PROSE.match(bare):
            self._reading.empty_item()
            return []
        parts = [term] if _LOCANT.search(bare) else split_terms(term)
        return relations_to(self._reading, kind, [variant for part in parts for variant in _VARIANTS.findall(part)])

    def _apply_named(self, call: Template, arguments: list[list[Relation]], found: list[Relation], kind: Kind) -> None:
        """Apply `q2=` to the second term, a label without a number to all, and anything else to the first."""
        shared = ("l", "ll", "lb") if call.name in RELATION_TEMPLATES else ("l", "ll", "lb", "q", "qq")
        for name, value in call.named.items():
            if value and (match := _NUMBERED.fullmatch(name)) and match[1] in MODIFIERS:
                key, number = match[1], int(match[2] or 0)
                for words in [found] if name in shared else arguments[max(number - 1, 0) : max(number, 1)]:
                    for relation in words:
                        modify(self._reading, relation, key, value[:MAX_NOTE])
        hint, numbers, _ = self._title(call.get("title", "sense"), kind)
        for relation in found if hint or numbers else ():
            relation.hint, relation.hint_numbers = relation.hint or hint, relation.hint_numbers or numbers

    def _linked(self, template: Template, kind: Kind) -> Relation | None:
        name, args = template.name, template.args
        coded = name in rules.LINKS or (name == "ws" and len(args) > 1 and args[0] == self._reading.language)
        term, alt, gloss = [*args[coded:], "", "", ""][:3]
        relation = relation_to(self._reading, kind, term or alt)
        if relation:
            if name == "ws":
                gloss = alt
            elif name in rules.NAMED_LINKS:
                gloss = ""
            for key, value in (("t", gloss), *template.named.items()):
                if value:
                    modify(self._reading, relation, key, value)
        return relation

    def _heading(self, line: Line, above: Scope, kind: Kind) -> Scope | None:
        """Give what a line says of the lines below it, or None if it heads no group."""
        text = line.text
        if line.marker == ";" and ":" not in text.rstrip(":") and text.count("[[") == 1:
            return self._title(text, kind)
        if text.startswith(("{{l|", "[[")):
            return None
        if _COLUMN_BREAK.fullmatch(text):
            return above
        if call := _HEADING_CALL.match(text):
            text = text.rstrip(" :")
            if not (call[1] and line.marker.startswith("*")) and template_spans(text) == [(0, len(text))]:
                template = parse_template(text[2:-2])
                titles = (
                    template.args[1:]
                    if template.name in ("col-top", "top") and template.arg(0).isdecimal()
                    else template.args
                )
                titles = [title for title in titles if not _LIST_TYPE.fullmatch(title)]
                return self._title(template.get("title", "header") or "".join(titles[:1]), kind)
        elif "[[" not in text and "{{" not in text and (line.marker == ";" or text.startswith("'''")):
            return self._title(text, kind)
        return None

    def _title(self, title: str, kind: Kind) -> Scope:
        if not title or kind not in SENSE_KINDS:
            return Scope()
        title = self._reading.text(title)[:MAX_NOTE]
        if _GENERIC_TITLE.search(title):
            title = match[1] if (match := _TITLE_HINT.search(title)) else ""
        return Scope(*split_numbers(title))
