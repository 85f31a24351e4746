"""French word lists, in groups under `{{(|hint|number}}`, `; hint (number)` or a bold line."""

import re
from collections.abc import Mapping

from lexweave.model import Kind, Relation
from lexweave.wiktionary.fr.headings import PARTS_OF_SPEECH
from lexweave.wiktionary.fr.templates import LINKS, note_text, shows_nothing
from lexweave.wiktionary.listed.link_style import LinkStyle, redirected
from lexweave.wiktionary.markup import word_lists
from lexweave.wiktionary.markup.blocks import Line, lines
from lexweave.wiktionary.markup.inline import plain_text
from lexweave.wiktionary.markup.list_style import Note, Scope
from lexweave.wiktionary.markup.list_tokens import PLAIN_LINK
from lexweave.wiktionary.markup.list_wording import Wording
from lexweave.wiktionary.markup.sense_numbers import split_numbers
from lexweave.wiktionary.markup.templates import Template, find_templates, parse_template

_BOX_OPENING = re.compile(r"\{\{\s*(?:\(|boîte début|colonnes)\s*[|}]")
_BOX_CLOSING = ("{{)}}", "{{boîte fin}}")
_PLAIN_LINES = re.compile(rf"\n\* {PLAIN_LINK}(?:\n\* {PLAIN_LINK}(?=\n))+")
_OPENS_WITH_WORD = re.compile(r"\[\[|\{\{(?:lien|l|cf)\||\|")
_ANCHOR = re.compile(r"(?:([a-z]{2,3}|conv)(?:-|$))?(?:flex-)?(.*?)(?:-\d+)?", re.DOTALL)


class _Style(LinkStyle):
    wording = Wording.of(
        "fr",
        conjunctions="ou, et, voire",
        alternatives="ou",
        field_endings="",
        fillers="voir, aussi, également, cf, cf.",
        companions="se, s’, s', le, la, les, l’, l', un, une",
        joiners="""à, au, aux, avec, d’, dans, de, des, du, en, l’, la, le, les, par, pour, sa, sans, ses, son, sur, un,
            une""",
        locatives="à, au, aux, dans, en",
        remarks="""aucun, aucune, etc, etc., ex., exemple, exemples, liste, néant, note, nb, pas, remarque, synonyme,
            synonymes, antonymes, compléter""",
        labels="""Acadie, Afrique, Algérie, Alsace, Amérique du Nord, Antilles, Auvergne, Belgique, Bourgogne, Bretagne,
            Cameroun, Canada, Congo, Côte d’Ivoire, Europe, France, Guadeloupe, Haïti, La Réunion, Lorraine, Louisiane,
            Luxembourg, Lyonnais, Maghreb, Maroc, Martinique, Midi, Nord, Normandie, Nouvelle-Calédonie, Picardie,
            Provence, Québec, Réunion, Savoie, Sénégal, Suisse, Suisse romande, Tunisie, Wallonie, anglicisme,
            belgicisme, courant, helvétisme, néologisme, québécisme""",
        fields="""abréviation, adjectif, adverbe, anatomie, biologie, botanique, chimie, cuisine, didactique, diminutif,
            droit, féminin, figuré, informatique, jargon, linguistique, marine, masculin, mathématiques, médecine,
            militaire, musique, physique, pluriel, religion, sigle, singulier, sport, technique, verbe, zoologie""",
    )

    def links(self, call: Template) -> list[tuple[str, str]]:
        if call.name in LINKS:
            return [(plain_text(call.arg(0)), note_text(call.get("sens")))]
        if call.name in ("lang", "Lang", "lang/span", "trad", "trad+", "trad-", "trad--"):
            return [(plain_text(call.arg(1)), "")]
        return []

    def call(self, kind: Kind, markup: str, depth: int) -> Relation | list[Relation] | Note:
        """`{{cf}}` lists words where it opens a line. After a word, it says where that word is explained."""
        if markup.startswith("{{cf|"):
            words = (self.word(kind, plain_text(arg)) for arg in parse_template(markup[2:-2]).args)
            return Note((), references=tuple(filter(None, words)))
        return super().call(kind, markup, depth)

    def may_list(self, call: Template) -> bool:
        return not shows_nothing(call)

    def text(self, markup: str) -> str:
        return note_text(markup)


STYLE = _Style()


def split_hint(markup: str, numbers: str = "") -> tuple[str, str]:
    """Give the plain text of a heading such as "Siège (2) :", and the sense numbers in it or given with it."""
    return (note_text(markup), numbers.strip("() ")) if numbers else split_numbers(note_text(markup))


def groups(text: str, start: int, end: int) -> list[word_lists.Group]:
    """Cut a section's body into its groups. The first has no heading."""
    found: list[Line] = []
    for line in lines(text, start, end):  # with those inside a call that only lays them out in columns
        inner = text.find("\n", line.start, line.end) if line.text.startswith("{{colonnes") else -1
        found += lines(text, inner, line.end - 2) if inner >= 0 else [line] if line.marker[-2:] != "*:" else ()
    return word_lists.groups(found, _heading)


def read_relations(body: str, kind: Kind, redirects: Mapping[str, str], unread: word_lists.Unread) -> list[Relation]:
    """Read a section's words, each with the hint and the numbers of its group unless it has its own."""
    found: list[Relation] = []
    body = _PLAIN_LINES.sub(lambda run: "\n* " + run[0][3:].replace("\n* ", ", "), body)  # one line reads faster
    for group in groups(body, 0, len(body)):
        found += word_lists.read_group(group, kind, STYLE, unread)
    for relation in found:
        if relation.target_id:
            _read_anchor(relation)
    return redirected(found, redirects)


def _heading(line: Line, above: Scope) -> Scope | None:
    markup = line.text
    if line.marker[-1:] in ("*", "#") or (";" not in line.marker and _OPENS_WITH_WORD.match(markup)):
        return None
    if _BOX_OPENING.match(markup):
        call = next(iter(find_templates(markup)), Template("(", [], {}))
        hint, numbers = split_hint(call.get("titre") or call.arg(0), call.arg(1))
        return Scope(hint, numbers) if hint or numbers else above
    if markup.startswith(_BOX_CLOSING):
        return Scope()
    heads = line.marker == ";" or markup.startswith("''") or markup.endswith(":")
    return Scope(*split_hint(markup)) if heads else None


def _read_anchor(relation: Relation) -> None:
    """Keep an anchor only if it names a sense. `#fr-nom-1` names an entry, and `#fr-chimie` a subject field."""
    match = _ANCHOR.fullmatch(relation.target_id)
    if match is None or not match[2] or match[2] in PARTS_OF_SPEECH or match[2][0].isupper():
        relation.target_id = ""
    elif match[1]:
        relation.target_id, relation.target_gloss = "", relation.target_gloss or match[2]
