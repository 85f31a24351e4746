"""A definition line, and the relation lines under it, as a sense."""

import re
from collections.abc import Sequence

from lexweave.model import FormKind, Kind, Sense
from lexweave.wiktionary.en import forms, places, rules
from lexweave.wiktionary.en.arguments import after_language, bare_label, names
from lexweave.wiktionary.en.examples import USAGE, read_example, read_examples
from lexweave.wiktionary.en.headings import RELATION_HEADINGS, RELATION_TEMPLATES
from lexweave.wiktionary.en.labels import JOINERS, joined_labels
from lexweave.wiktionary.en.lists import Lists
from lexweave.wiktionary.en.mentions import Mention
from lexweave.wiktionary.en.outline import SenseOutline
from lexweave.wiktionary.en.reading import MAX_NOTE, Reading
from lexweave.wiktionary.en.terms import modify, relation_to
from lexweave.wiktionary.en.topics import Topics
from lexweave.wiktionary.markup.inline import joined_text, plain_text
from lexweave.wiktionary.markup.list_style import is_thesaurus
from lexweave.wiktionary.markup.templates import Template, find_templates

MAX_LABELS = 50  # of one sense

_PLAIN_LABELS = re.compile(r"\{\{lb\|[a-z-]++\|([^{}\[=<&'\n]*+)\}\}")
_ITALIC_LABELS = re.compile(r"(?:\(''([^()]{1,80}?)''\)|''\(([^()]{1,80})\)''):?")
_HEADWORD_LABELS = names("tlb|term-label|term-context|tcx")
_ITEM = re.compile(r"Q[1-9][0-9]{0,11}")
_WRITTEN_RELATION = re.compile(r"[ ']*+(\w++)'*+:'*+")
_GLOSS_START = re.compile(r"[ \[]*+[A-Z{]")
_GRAMMAR = {
    "+aux": "auxiliary",
    "+preo": "followed by",
    "+posto": "takes",
    "+obj": "followed by",
    "indtr": "transitive with",
}
_METADATA = rules.LABELS | rules.OLD_LABELS | rules.SENSE_IDS | rules.CATEGORIES | names("anchor") | frozenset(_GRAMMAR)


class Senses:
    """Reads senses."""

    def __init__(self, reading: Reading, lists: Lists, topics: Topics) -> None:
        self._reading = reading
        self._lists = lists
        self._topics = topics

    def headword_labels(self, calls: list[Template]) -> list[str]:
        """Give the parts of the labels beside a headword, which hold for all its senses."""
        parts = [part for call in calls if call.name in _HEADWORD_LABELS for part in (*self._label_parts(call), ",")]
        return parts[: 2 * MAX_LABELS]

    def read(self, outline: SenseOutline, labels: list[str]) -> Sense:
        """Read one sense, which also has the given labels."""
        sense = Sense(outline.number, "", outline.parent, (), (), (), None, [], (), [])
        if labels:
            self._label(sense, labels)
        self._define(sense, outline.line.text)
        for relation_line in outline.relation_lines:
            self._read_relation_line(sense, relation_line.text)
        if outline.other_lines:
            sense.examples += read_examples(self._reading, outline.other_lines)
        return sense

    def gloss(self, markup: str) -> str:
        """Give only the text of a definition."""
        sense = Sense("", "")
        self._define(sense, markup)
        return sense.gloss

    def _define(self, sense: Sense, markup: str) -> None:
        if match := _PLAIN_LABELS.match(markup):
            self._label(sense, [label.strip() for label in match[1].split("|", 2 * MAX_LABELS)[: 2 * MAX_LABELS]])
            markup = markup[match.end() :].lstrip(" :,")
        elif "''" in markup and (match := _ITALIC_LABELS.match(markup)):
            self._label(sense, self._reading.texts((match[1] or match[2]).split(",")))
            markup = markup[match.end() :].lstrip()
        if "{{" in markup:
            sense.gloss = self._gloss_with_calls(sense, markup)
        else:
            sense.gloss = plain_text(markup)
            if markup.endswith(("]]", "]].", "'", "'.")) and (match := forms.WRITTEN_OUT.fullmatch(markup)):
                self._point(sense, forms.form_kind(match[1]), [Mention(match[2], "", {})])
        if "Category:" in markup:
            self._topics.categorize(sense, markup)

    def _label(self, sense: Sense, parts: Sequence[str]) -> None:
        sense.labels = tuple(dict.fromkeys(sense.labels + joined_labels(parts)))[:MAX_LABELS]
        self._topics.add_for_labels(sense, parts)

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
        if "{{" in "".join(pieces):
            self._reading.warn("gloss-markup-unread")
        gloss = joined_text(pieces).lstrip(" :,;")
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
        if name == "place":
            for pointer in places.pointers(call) if leading and ("@" in markup or "of=" in markup) else ():
                self._follow(sense, pointer)
        elif name in USAGE:
            sense.examples += [example for example in [read_example(self._reading, call)] if example.text]
        elif name in rules.TRANSCLUSIONS and _ITEM.fullmatch(call.get("id")):
            sense.wikidata = sense.wikidata or call.get("id")
        elif leading and forms.description_of(name):
            pointer = forms.read_pointer(call)
            self._follow(sense, pointer)
            if not nested:
                return renderer.checked(call, pointer.shown)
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
            sense.wikidata = sense.wikidata or (call.arg(1) if _ITEM.fullmatch(call.arg(1)) else "")
        elif call.name in rules.CATEGORIES:
            self._topics.add(sense, call.args[1:])
        elif call.name == "anchor":
            sense.ids = (*sense.ids, *self._reading.texts(call.args))[:MAX_LABELS]
        else:
            self._label(sense, self._label_parts(call))

    def _label_parts(self, call: Template) -> list[str]:
        name, args = call.name, call.args
        if name in _GRAMMAR:
            words = (
                args[1:2] if name in ("+preo", "+posto") else args[1:]
            )  # its further arguments say what the word means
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
        return [self._reading.text(arg)[:MAX_NOTE] for arg in args[: 2 * MAX_LABELS]]

    def _follow(self, sense: Sense, pointer: forms.Pointer) -> None:
        """Note the words that a definition only points at."""
        if pointer.description != "synonym of":
            self._point(sense, pointer.kind, pointer.lemmas)
            return
        for lemma in pointer.lemmas[:MAX_LABELS]:
            own = lemma.language in ("", "mul", self._reading.language)
            if own and (relation := relation_to(self._reading, Kind.SYNONYM, lemma.term or lemma.notes.get("alt", ""))):
                for key, value in lemma.notes.items():
                    modify(self._reading, relation, key, value)
                sense.relations.append(relation)

    def _point(self, sense: Sense, kind: FormKind | None, lemmas: list[Mention]) -> None:
        if kind and not sense.form_of:
            relations = (relation_to(self._reading, Kind.RELATED, lemma.term) for lemma in lemmas[:MAX_LABELS])
            if titles := list(dict.fromkeys(r.target for r in relations if r and not is_thesaurus(r.target))):
                sense.form_of, sense.more_lemmas = (kind, titles[0]), tuple(titles[1:])

    def _read_relation_line(self, sense: Sense, markup: str) -> None:
        written = _WRITTEN_RELATION.match(markup)
        if written and (kind := RELATION_HEADINGS.get(written[1].capitalize())):
            sense.relations += self._lists.line(markup[written.end() :], kind)
            return
        for call in find_templates(markup):
            if kind := RELATION_TEMPLATES.get(call.name):
                sense.relations += self._lists.template(call, kind)
