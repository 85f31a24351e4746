"""Lists of related words: the lines of a relation section, column templates, and `{{syn}}` and its kin."""

import re
from dataclasses import dataclass, field

from lexweave.model import SENSE_KINDS, Kind, Relation
from lexweave.wiktionary.en import rules
from lexweave.wiktionary.en.arguments import LANGUAGE_CODE, bare_label, names, split_modifiers
from lexweave.wiktionary.en.headings import RELATION_TEMPLATES
from lexweave.wiktionary.en.reading import MAX_NOTE, Reading
from lexweave.wiktionary.en.terms import MAX_QUALIFIERS, MODIFIERS, is_thesaurus, modify, qualify, relation_to
from lexweave.wiktionary.markup.blocks import Section, lines
from lexweave.wiktionary.markup.links import HIDDEN_TARGET
from lexweave.wiktionary.markup.templates import Template, parse_template, template_spans

MAX_NESTING = 4  # of lists and parentheses inside lists

# The commonest line: perhaps a hint, then nothing but simple links with commas between them.
_SIMPLE_LINK = re.compile(r"\{\{l\|[a-z-]++\|([^{}|=\[]++)\}\}|\[\[([^\[\]|#:_]++)\]\]")
_SIMPLE_LINE = re.compile(rf"(?:\{{\{{s(?:ense)?\|([^{{}}|=]++)\}}\}} ?)?((?:(?:{_SIMPLE_LINK.pattern})(?:, |$))++)")
_COLUMNS = re.compile(r"(?:col|der|rel|hyp|syn|ant|coord)(?:[1-6]|-auto)(?:-u)?|col(?:-u|umns)?|zh-der|zh-list")
_FRAME = re.compile(r"(?:[a-z]{3,5}-)?(?:top|mid|bottom)[1-6]?")
_HEADING_CALL = re.compile(r"\{\{(?:(?:[a-z]{3,5}-)?(?:top|bottom)[1-6]?|s|sense|antsense) *+[|}]")
_ALTERNATIVES = names("alt|alter")
_SEE_THESAURUS = names("seeSynonyms|see thesaurus|seesynonyms|seeThesaurus|synsee")
_SEPARATORS = names(";|~|_|<|,|/")
_LAYOUT = names("lang|sort|collapse|sc")
_NUMBERED = re.compile(r"([a-z]+)([0-9]{0,5})")
_ARGUMENT_MARKUP = re.compile(r"[\[{<,~*(]|//|''")
_VARIANTS = re.compile(
    r"(?:[^,~</]++|,(?=\s)|(?<=[0-9]),(?=[0-9])|//(?!\w)|(?<!/)/(?!/)|<(?:[^<>]++|<[^<>]*+>)*+>|<)++"
)
_CALL, _FILLER = "\x02", "\x01"
_TOKEN = re.compile(
    rf"(?P<call>{_CALL}{_FILLER}*+)|(?P<link>\[\[[^\[\]]*+\]\])[a-z]*+"
    r"|(?P<aside>(?:'')?\((?:[^()]++|\([^()]*+\))*+\)(?:'')?)"
    rf"|(?<![\]'{_FILLER}])'{{2,5}}+(?P<italic>[^'\[{_CALL}]++)'{{2,5}}+|(?P<comma>[,;/~=→]|\b(?:or|and)\b)|(?P<colon>:|(?<=\s)[-–—](?=\s))"
    r"|(?P<word>[^\W_][\w'-]*+)"
)
_ONLY_TERMS = re.compile(rf"(?:\[\[[^\[\]]*+\]\]|{_CALL}{_FILLER}*+|[\s,;/=]|''|\b(?:or|and|also|see)\b)++")
_PLAIN_LIST = re.compile(r"(?![Ss]ee\b|[Nn]one\b)[\w'-]++(?: [\w'-]++){0,2}(?:, [\w'-]++(?: [\w'-]++){0,2})*+")
_NO_PHRASE = re.compile(r"\{\{|[(:•·]|\]\]\.")
_RUNNING_TEXT = re.compile(r"\{\{|\(|''|saurus:|\]\] ?[,;/]|\]\] or \[\[")  # and not a phrase such as `[[give]] up`
_SEVERAL_LINKS = re.compile(r"\]\](?:, | ?/ ?)\[\[")
_PROSE = re.compile(r"\(.*\)$|'*+(?:[Ss]ee(?: also| at)?|also|etc\.?|and|or)'+")
_REMARK = re.compile(r"''|\{\{tax")
_SCIENTIFIC_NAME = re.compile(r"'*+\{\{tax|''(?:\[\[|\{\{l\|mul\|)[A-Z][a-z]++ [a-z]")
_GENERIC_TITLE = re.compile(r"nyms?\b|\b[Tt]erms\b")
_TITLE_HINT = re.compile(r"\((?!noun|verb|adj|adv)([^()]+)\)")


@dataclass(slots=True)
class _Item:
    """The state of reading one line or argument from left to right."""

    kind: Kind
    depth: int
    found: list[Relation] = field(default_factory=list)
    hint: str = ""
    opening: tuple[str, ...] = ()  # qualifiers that stand before the words they cover
    phrase: list[tuple[int, int]] = field(default_factory=list)  # where the links since the last comma stand
    last: list[Relation] = field(default_factory=list)  # the words that a qualifier would now follow


class Lists:
    """Reads lists. Pointers to Thesaurus pages are left among the results."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading

    def section(self, text: str, section: Section, kind: Kind) -> list[Relation]:
        """Read a section such as Synonyms."""
        found: list[Relation] = []
        heading = ""
        for line in lines(text, section.body, section.end):
            if simple := _SIMPLE_LINE.fullmatch(line.text):
                hint = self._reading.text(simple[1])[:MAX_NOTE] if simple[1] else heading
                for in_call, in_link in _SIMPLE_LINK.findall(simple[2]):
                    if relation := relation_to(self._reading, kind, (in_call or in_link).strip()):
                        relation.hint = hint
                        found.append(relation)
            elif (new_heading := self._group_heading(line.marker, line.text, kind)) is not None:
                heading = new_heading
            else:
                relations = self.line(line.text, kind) or self._unlinked(line.marker, line.text, kind)
                for relation in relations if heading else ():
                    relation.hint = relation.hint or heading
                found += relations
        return found

    def line(self, markup: str, kind: Kind, depth: int = 0) -> list[Relation]:
        """Read running text such as `{{sense|seat}} {{l|en|sofa}}, [[settee]] {{q|UK}}`."""
        if depth > MAX_NESTING:
            self._reading.warn("nested-too-deeply")
            return []
        item = _Item(kind, depth)
        for token in _TOKEN.finditer(_masked(markup)):
            role = token.lastgroup or ""
            start, end = token.span(role)
            if role == "call":
                self._call(item, parse_template(markup[start + 2 : end - 2], start, end), markup)
            elif role == "link":
                if not HIDDEN_TARGET.match(markup, start + 2):
                    self._add(item, relation_to(self._reading, kind, markup[start:end]), start, token.end())
            elif role != "word" and not self._punctuation(item, role, markup, start, end):
                break
        self._end_phrase(item, markup)
        return item.found

    def template(self, template: Template, kind: Kind, depth: int = 0) -> list[Relation]:
        """Read a template that takes a language code and then any number of terms."""
        terms = template.args
        if "lang" not in template.named and terms and LANGUAGE_CODE.fullmatch(terms[0]):
            terms = terms[1:]
        labels: tuple[str, ...] = ()
        if template.name in _ALTERNATIVES and "" in terms:
            terms, labels = terms[: terms.index("")], self._reading.texts(map(bare_label, terms[terms.index("") :]))
        if not labels and not template.named.keys() - _LAYOUT and not _ARGUMENT_MARKUP.search("|".join(terms)):
            return self._terms([term for term in terms if term not in _SEPARATORS], kind)
        groups = [self._argument(term, kind, depth) for term in terms if term not in _SEPARATORS]
        found = [relation for group in groups for relation in group]
        for relation in found if labels else ():
            qualify(relation, labels)
        if template.named:
            self._apply_named(template, groups, found, kind)
        return found

    def _argument(self, term: str, kind: Kind, depth: int) -> list[Relation]:
        if not _ARGUMENT_MARKUP.search(term):
            relation = relation_to(self._reading, kind, term)
            return [relation] if relation else []
        term = term.lstrip("*").lstrip() if term.lstrip("*").startswith(" ") else term
        bare, modifiers = split_modifiers(term)
        if "{{" in bare or "[[" in bare:
            found = self.line(bare, kind, depth + 1) if _RUNNING_TEXT.search(bare) else self._terms([bare], kind)
            for relation in found:
                for key, value in modifiers[:MAX_QUALIFIERS]:
                    modify(self._reading, relation, key, value[:MAX_NOTE])
            return found
        if _PROSE.match(bare):
            return []
        return self._terms(_VARIANTS.findall(term), kind)

    def _terms(self, terms: list[str], kind: Kind) -> list[Relation]:
        return [relation for term in terms if (relation := relation_to(self._reading, kind, term.strip()))]

    def _apply_named(self, template: Template, groups: list[list[Relation]], found: list[Relation], kind: Kind) -> None:
        """Apply `q2=` to the second term, a label without a number to all, and anything else to the first."""
        for name, value in template.named.items():
            if value and (match := _NUMBERED.fullmatch(name)) and match[1] in MODIFIERS:
                key, number = match[1], int(match[2] or 0)
                for_all = not match[2] and key in ("q", "qq", "l", "ll", "lb")
                for group in [found] if for_all else groups[max(number - 1, 0) : max(number, 1)]:
                    for relation in group:
                        modify(self._reading, relation, key, value[:MAX_NOTE])
        if hint := self._title_hint(template.get("title", "sense"), kind):
            for relation in found:
                relation.hint = relation.hint or hint

    def _call(self, item: _Item, template: Template, markup: str) -> None:
        name, reading = template.name, self._reading
        if name in rules.LINKS and _SEVERAL_LINKS.search(template.arg(1)):
            self._extend(item, self.line(template.arg(1), item.kind, item.depth + 1))
        elif name in rules.LINKS or name in rules.NAMED_LINKS or name.startswith("l/") or name in ("term", "w", "ws"):
            self._add(item, self._linked(template, item.kind), template.start, template.end)
        elif name in rules.HINTS:
            self._end_phrase(item, markup)
            item.hint, item.opening = ", ".join(reading.texts(template.args))[:MAX_NOTE], ()
        elif name in rules.GLOSSES:
            self._gloss(item, reading.text(template.arg(0)))
        elif name in rules.QUALIFIERS or name in rules.OLD_LABELS:
            self._qualify(item, reading.texts(rules.qualifiers(template)))
        elif name in rules.LABELS:
            self._qualify(item, reading.texts(template.args[1:]))
        elif name in _ALTERNATIVES or name in RELATION_TEMPLATES or _COLUMNS.fullmatch(name):
            self._extend(item, self.template(template, RELATION_TEMPLATES.get(name, item.kind), item.depth))
        elif name in _SEE_THESAURUS:
            words = [arg for arg in template.args if arg != reading.language] or [reading.title]
            self._extend(item, self._terms([f"Thesaurus:{word}" for word in words], item.kind))
        elif not rules.is_known(name) and not _FRAME.fullmatch(name) and not name.startswith("ws"):
            reading.unhandled(name)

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

    def _punctuation(self, item: _Item, role: str, markup: str, start: int, end: int) -> bool:
        """Act on what stands between the terms. Give False where the rest of the line is a note."""
        if role == "aside":
            self._aside(item, markup[start:end], ends_line=end == len(markup))
        elif role == "italic":
            if not markup[start:end].lower().lstrip().startswith("see"):
                self._qualify(item, self._reading.texts([markup[start:end].strip(" :")]))
        elif (
            role == "colon"
            and item.last
            and not (markup[start] == ":" and _ONLY_TERMS.fullmatch(_masked(markup[end:])))
        ):
            return False
        else:
            self._end_phrase(item, markup)
            if markup[start] == ";":
                item.opening = ()
        return True

    def _aside(self, item: _Item, aside: str, *, ends_line: bool) -> None:
        """Take a parenthesis: further words, a pointer, a description or a qualifier."""
        inside = aside.strip("'")[1:-1]
        if (item.found or ends_line) and not _REMARK.search(aside) and _ONLY_TERMS.fullmatch(_masked(inside)):
            self._extend(item, self.line(inside, item.kind, item.depth + 1))
        elif "Thesaurus:" in inside or "Wikisaurus:" in inside:
            self._extend(item, [r for r in self.line(inside, item.kind, item.depth + 1) if is_thesaurus(r.target)])
        elif not item.found or _SCIENTIFIC_NAME.match(inside):
            self._gloss(item, self._reading.text(inside))
        else:
            self._qualify(item, self._reading.texts([inside]))

    def _gloss(self, item: _Item, gloss: str) -> None:
        """Take a description: of the word before it or, at the start of a line, of the sense."""
        if item.last:
            item.last[-1].target_gloss = gloss
        else:
            item.hint = gloss[:MAX_NOTE]

    def _qualify(self, item: _Item, qualifiers: tuple[str, ...]) -> None:
        if item.last:
            qualify(item.last[-1], qualifiers)
        else:
            item.opening = (() if item.found else item.opening[:MAX_QUALIFIERS]) + qualifiers

    def _add(self, item: _Item, relation: Relation | None, start: int, end: int) -> None:
        if relation:
            self._extend(item, [relation])
            item.phrase.append((start, end))

    def _extend(self, item: _Item, relations: list[Relation]) -> None:
        for relation in relations:
            relation.hint = relation.hint or item.hint
            if item.opening:
                qualify(relation, item.opening)
        item.found += relations
        item.last = relations or item.last

    def _end_phrase(self, item: _Item, markup: str) -> None:
        """Make one term of links that follow each other with no comma, as in `[[big]] [[cat]]`."""
        count = len(item.phrase)
        if count > 1:
            phrase = markup[item.phrase[0][0] : item.phrase[-1][1]]
            if phrase.count("[[") == count and not _NO_PHRASE.search(phrase):
                whole = relation_to(self._reading, item.kind, phrase)
                if whole:
                    whole.hint, whole.qualifiers = item.found[-1].hint, item.found[-1].qualifiers
                    item.found[-count:] = [whole]
        item.phrase, item.last = [], []

    def _group_heading(self, marker: str, text: str, kind: Kind) -> str | None:
        """Give the hint that a line sets for the lines below it, or None if it is no such line."""
        if _HEADING_CALL.match(text):
            if template_spans(text) == [(0, len(text))]:
                return self._title_hint(parse_template(text[2:-2]).arg(0), kind)
        elif "[[" not in text and "{{" not in text and (marker == ";" or text.startswith("'''")):
            return self._title_hint(text, kind).rstrip(":")
        return None

    def _title_hint(self, title: str, kind: Kind) -> str:
        if not title or kind not in SENSE_KINDS:
            return ""
        title = self._reading.text(title)[:MAX_NOTE]
        if _GENERIC_TITLE.search(title):
            return match[1] if (match := _TITLE_HINT.search(title)) else ""
        return title

    def _unlinked(self, marker: str, text: str, kind: Kind) -> list[Relation]:
        if marker and _PLAIN_LIST.fullmatch(text):
            return self._terms(text.split(","), kind)
        if marker and text and "{{" not in text:
            self._reading.warn("relation-line-unread")
        return []


def _masked(markup: str) -> str:
    """Blank out the template calls, so that their punctuation is not taken for the line's."""
    markup = markup.replace(_CALL, " ")
    if "{{" not in markup:
        return markup
    pieces: list[str] = []
    at = 0
    for start, end in template_spans(markup):
        pieces += markup[at:start], _CALL, _FILLER * (end - start - 1)
        at = end
    return "".join(pieces) + markup[at:]
