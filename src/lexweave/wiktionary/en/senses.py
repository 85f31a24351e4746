"""A definition line, and the relation lines under it, as a sense."""

import re

from lexweave.model import FormKind, Kind, Sense
from lexweave.wiktionary.en import forms, rules
from lexweave.wiktionary.en.arguments import after_language, bare_label, names
from lexweave.wiktionary.en.headings import RELATION_HEADINGS, RELATION_TEMPLATES
from lexweave.wiktionary.en.lists import Lists
from lexweave.wiktionary.en.outline import SenseOutline
from lexweave.wiktionary.en.reading import JOINERS, Reading
from lexweave.wiktionary.en.terms import is_thesaurus, relation_to
from lexweave.wiktionary.en.topics import Topics
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.templates import Template, find_templates

MAX_LABELS = 50  # of one sense

_PLAIN_LABELS = re.compile(r"\{\{lb\|[a-z-]++\|([^{}\[=<&'\n]*+)\}\}")
_ITALIC_LABELS = re.compile(r"(?:\(''([^()]{1,80}?)''\)|''\(([^()]{1,80})\)''):?")
_HEADWORD_LABELS = re.compile(r"\{\{(?:tlb|term-label|term-context|tcx)\|")
_WRITTEN_RELATION = re.compile(r"[ ']*+(\w++)'*+:'*+")
_SPACED_STOP = re.compile(r" (?=[.,;:](?: |$))| ?\(\)")
_GLOSS_START = re.compile(r"[ \[]*+[A-Z{]")
_GRAMMAR = {"+aux": "auxiliary", "+preo": "followed by", "+obj": "followed by", "indtr": "transitive with"}
_METADATA = rules.LABELS | rules.OLD_LABELS | rules.SENSE_IDS | rules.CATEGORIES | names("anchor") | frozenset(_GRAMMAR)


class Senses:
    """Reads senses."""

    def __init__(self, reading: Reading, lists: Lists, topics: Topics) -> None:
        self._reading = reading
        self._lists = lists
        self._topics = topics

    def headword_labels(self, text: str, start: int, end: int) -> tuple[str, ...]:
        """Give the labels beside a headword, which hold for all its senses."""
        if not _HEADWORD_LABELS.search(text, start, end):
            return ()
        calls = [call for call in find_templates(text, start, end) if _HEADWORD_LABELS.match(text, call.start)]
        return tuple(label for call in calls for label in self._labels(call))[:MAX_LABELS]

    def read(self, outline: SenseOutline, labels: tuple[str, ...]) -> Sense:
        """Read one sense, which also has the given labels."""
        markup = outline.line.text
        sense = Sense(outline.number, "", outline.parent, (), labels, (), None, [])
        if match := _PLAIN_LABELS.match(markup):
            sense.labels += tuple([text for label in match[1].split("|") if (text := label.strip()) not in JOINERS])
            markup = markup[match.end() :].lstrip(" :,")
        elif "''" in markup and (match := _ITALIC_LABELS.match(markup)):
            sense.labels += self._reading.texts((match[1] or match[2]).split(","))
            markup = markup[match.end() :].lstrip()
        if "{{" in markup:
            sense.gloss = self._gloss_with_calls(sense, markup)
        else:
            sense.gloss = plain_text(markup)
            if markup.endswith(("]]", "]].", "'", "'.")) and (match := forms.WRITTEN_OUT.fullmatch(markup)):
                self._point(sense, forms.form_kind(match[1]), match[2])
        if sense.labels:
            sense.labels = tuple(dict.fromkeys(sense.labels))[:MAX_LABELS]
            self._topics.add_for_labels(sense, sense.labels)
        if "Category:" in markup:
            self._topics.categorize(sense, markup)
        for relation_line in outline.relation_lines:
            self._read_relation_line(sense, relation_line.text)
        return sense

    def _gloss_with_calls(self, sense: Sense, markup: str) -> str:
        pieces: list[str] = []
        at, leading = 0, True
        for call in find_templates(markup):
            between = markup[at : call.start]
            leading = leading and not between.strip(" ,:'")
            shown = self._show(sense, call, markup, leading=leading)
            leading = leading and not shown
            pieces += between, shown
            at = call.end
        pieces.append(markup[at:])
        expanded = "".join(pieces)
        if "{{" in expanded:
            self._reading.warn("gloss-markup-unread")
        gloss = plain_text(expanded).lstrip(" :,;")
        if "" in pieces[1::2] or "()" in gloss:  # a call that shows nothing can leave a gap before a stop
            gloss = _SPACED_STOP.sub("", gloss)
        return "" if gloss == "." else gloss

    def _show(self, sense: Sense, call: Template, markup: str, *, leading: bool) -> str:
        """Give what a call adds to the gloss, and note on the sense what else it says."""
        name, renderer = call.name, self._reading.renderer
        if name in _METADATA or (leading and self._is_label(call, markup)):
            self._note(sense, call)
            return ""
        if name in RELATION_TEMPLATES:
            sense.relations += self._lists.template(call, RELATION_TEMPLATES[name])
            return ""
        nested = markup.find("{{", call.start + 2, call.end) >= 0
        if leading and forms.is_form_of(name):
            pointer = forms.read_pointer(call)
            self._point(sense, pointer.kind, pointer.lemma)
            if pointer.description == "synonym of" and (to := relation_to(self._reading, Kind.SYNONYM, pointer.lemma)):
                to.target_id = to.target_id or call.get("id")
                to.target_gloss = to.target_gloss or self._reading.text(call.get("t", "gloss"))
                sense.relations.append(to)
            if not nested:
                return pointer.shown
        return renderer.expand(markup[call.start : call.end]) if nested else renderer.show(call)

    def _is_label(self, call: Template, markup: str) -> bool:
        """Tell whether a call before the gloss is a label. Until 2013 each label was a template: `{{nautical}}`."""
        if len(markup) - call.end < 3:
            return False
        if call.name in rules.QUALIFIERS or call.name in rules.HINTS:
            return True
        if rules.is_known(call.name) or call.arg(0) == self._reading.language or markup[call.end] in ".,;":
            return False
        return not call.args or "lang" in call.named or bool(_GLOSS_START.match(markup, call.end))

    def _note(self, sense: Sense, call: Template) -> None:
        if call.name in rules.SENSE_IDS:
            sense.ids = (*self._reading.texts(call.args[1:2]), *sense.ids)[:MAX_LABELS]
        elif call.name in rules.CATEGORIES:
            self._topics.add(sense, call.args[1:])
        elif call.name == "anchor":
            sense.ids = (*sense.ids, *self._reading.texts(call.args))[:MAX_LABELS]
        else:
            sense.labels = (*sense.labels, *self._labels(call))[:MAX_LABELS]

    def _labels(self, call: Template) -> tuple[str, ...]:
        name, args = call.name, call.args
        if name in _GRAMMAR:
            words = args[1:2] if name == "+preo" else args[1:]  # its further arguments say what the word means
            args = [
                arg[1:] if arg[0] == "." else f"{_GRAMMAR[name]} {arg.partition('<')[0]}"
                for arg in words
                if arg not in JOINERS
            ]
        elif name in rules.LABELS:
            args = list(map(bare_label, args[1:]))
        elif name in rules.OLD_LABELS:
            args = after_language(call) if call.arg(0) == self._reading.language else args
        elif name in rules.QUALIFIERS or name in rules.HINTS:
            args = rules.qualifiers(call)
        else:
            self._reading.unhandled(name)
            args = [name, *args]
        return self._reading.texts(args)

    def _point(self, sense: Sense, kind: FormKind | None, lemma: str) -> None:
        relation = relation_to(self._reading, Kind.RELATED, lemma) if kind else None
        if kind and relation and not is_thesaurus(relation.target):
            sense.form_of = kind, relation.target

    def _read_relation_line(self, sense: Sense, markup: str) -> None:
        written = _WRITTEN_RELATION.match(markup)
        if written and (kind := RELATION_HEADINGS.get(written[1].capitalize())):
            sense.relations += self._lists.line(markup[written.end() :], kind)
            return
        for call in find_templates(markup):
            if kind := RELATION_TEMPLATES.get(call.name):
                sense.relations += self._lists.template(call, kind)
