"""The typed lexicon as Turtle, in the shape that docs/rdf.md describes."""

from collections.abc import Iterable
from dataclasses import dataclass

from lexweave.languages.codes import iso3
from lexweave.model import Entry, Page, Relation, Sense, TranslationTable
from lexweave.rdf.iris import DBNARY, Iris, dbnary_name, legal, local_name, pos_name
from lexweave.rdf.parts import DBNARY_LINKS, LEXICON, TRANSLATIONS
from lexweave.rdf.sense_keys import sense_keys
from lexweave.rdf.turtle import block, literal
from lexweave.rdf.vocabulary import RELATION_PROPERTIES
from lexweave.wiktionary.site import Site


@dataclass(frozen=True)
class Origin:
    """What all pages of a build have in common."""

    iris: Iris
    site: Site
    language: str
    gloss_language: str


class Writer:
    """Turns pages into blocks, and keeps count. The blocks wait in `blocks` under the name of their file."""

    def __init__(self, origin: Origin, *, dbnary_links: bool) -> None:
        self.blocks: dict[str, list[bytes]] = {LEXICON: [], TRANSLATIONS: [], DBNARY_LINKS: []}
        self.pages: set[str] = set()  # local names of the pages written
        self.targets: set[str] = set()  # local names of the pages pointed at
        self.topics: set[str] = set()  # names of the topics that senses are in
        self._origin = origin
        self._linked = dbnary_links
        self._ns = origin.iris.namespace
        self._languages: dict[str, tuple[str, str, str]] = {}
        self._theirs = f"{DBNARY}{origin.iris.edition}/"
        self._gloss_tag = origin.gloss_language
        self._lexicon = origin.iris.lexicon(origin.language)
        self._revisions = legal(origin.site.revision_url(0))[:-1] if origin.site.host else ""
        code = iso3(origin.language)
        self._entry_prefix = "" if origin.language == origin.gloss_language else f"_{code or origin.language}__"
        self._language = f'lime:language "{origin.language}"' + (f" ;\n dcterms:language lexvo:{code}" if code else "")

    def page(self, page: Page, revision: int) -> None:
        """Write one page, as it stood in the given revision (0 if that is not known)."""
        name = local_name(page.title)
        iri = self._ns + name
        self.pages.add(name)
        out = [f"<{iri}> a dbnary:Page"]
        if revision and self._revisions:
            out.append(f" ;\n prov:wasDerivedFrom <{self._revisions}{revision}>")
        elif self._revisions and page.entries:
            out.append(f" ;\n prov:wasDerivedFrom <{legal(self._origin.site.page_url(page.title))}>")
        self._relations(out, name, page.relations)
        word = f"{literal(page.word)}@{self._origin.language.lower()}"
        translations: list[str] = []
        named = self._name_entries(name, page.entries)
        for entry, local, senses in named:
            self._entry(out, iri, word, entry, local, senses)
            if entry.tables:
                self._translations(translations, local, entry.tables)
        self.blocks[LEXICON].append(block(iri, "".join(out)))
        if translations:
            self.blocks[TRANSLATIONS].append(block(iri, "".join(translations)))
        if self._linked and (links := self._dbnary_links(page.title, name, named)):
            self.blocks[DBNARY_LINKS].append(block(iri, links))

    def _name_entries(self, name: str, entries: list[Entry]) -> list[tuple[Entry, str, list[str]]]:
        """Give each entry its local name and those of its senses, without their `__s_`."""
        groups: dict[str, list[Entry]] = {}
        for entry in entries:
            groups.setdefault(entry.pos_label, []).append(entry)
        if len(groups) > 1 and len(set(map(pos_name, groups))) < len(groups):
            groups = {label: [e for e in entries if pos_name(e.pos_label) == label] for label in map(pos_name, groups)}
        named = []
        for label, group in groups.items():
            stem = f"{self._entry_prefix}{name}__{pos_name(label)}"
            keys = iter(sense_keys(group))
            counts = [0, 0]
            for entry in group:
                counts[entry.in_dbnary] += 1
                local = f"{stem}__{counts[1]}" if entry.in_dbnary else f"{stem}__x{counts[0]}"
                named.append((entry, local, [f"{next(keys)}_{stem}" for _ in entry.senses]))
        return named

    def _entry(self, out: list[str], page: str, word: str, entry: Entry, local: str, senses: list[str]) -> None:
        ns = self._ns
        pos = f"lexinfo:partOfSpeech lexinfo:{entry.pos} ;\n " if entry.pos else ""
        out.append(
            f"<{page}> dbnary:describes <{ns}{local}> .\n<{self._lexicon}> lime:entry <{ns}{local}> .\n"
            f"<{ns}__cf_{local}> a ontolex:Form ;\n ontolex:writtenRep {word} .\n"
            f"<{ns}{local}> a ontolex:LexicalEntry ;\n rdfs:label {word} ;\n {pos}"
            f"dbnary:partOfSpeech {literal(entry.pos_label)} ;\n {self._language} ;\n"
            f" ontolex:canonicalForm <{ns}__cf_{local}>"
        )
        out += [f" ;\n ontolex:sense <{ns}__s_{name}>" for name in senses]
        inherited = entry.relations if len(senses) == 1 else []
        self._relations(out, local, [] if inherited else entry.relations)
        by_number: dict[str, str] = {}
        for sense, name in zip(entry.senses, senses, strict=True):
            self._sense(out, sense, name, by_number.get(sense.parent) if sense.parent else None)
            self._relations(out, f"__s_{name}", sense.relations + inherited)
            by_number[sense.number] = name

    def _sense(self, out: list[str], sense: Sense, name: str, parent: str | None) -> None:
        """Write a sense, and leave its last statement open."""
        ns = self._ns
        definition = ""
        if sense.gloss:
            out.append(f"<{ns}__def_{name}> rdf:value {literal(sense.gloss)}@{self._gloss_tag} .\n")
            definition = f" ;\n skos:definition <{ns}__def_{name}>"
        out.append(
            f"<{ns}__s_{name}> a ontolex:LexicalSense ;\n dbnary:senseNumber {literal(sense.number)}{definition}"
        )
        if parent:
            out.append(f" ;\n lw:subsenseOf <{ns}__s_{parent}>")
        if sense.ids:
            out += [f" ;\n lw:senseId {text}" for text in dict.fromkeys(map(literal, sense.ids))]
        if sense.labels:
            out += [f" ;\n lw:label {text}" for text in dict.fromkeys(map(literal, sense.labels))]
        if sense.topics:
            self.topics.update(sense.topics)
            topics = dict.fromkeys(map(self._origin.iris.topic, sense.topics))
            out += [f" ;\n dcterms:subject <{topic}>" for topic in topics]
        if sense.form_of and (lemma := local_name(sense.form_of[1])):
            self.targets.add(lemma)
            out.append(f" ;\n lw:{sense.form_of[0]} <{ns}{lemma}>")

    def _relations(self, out: list[str], subject: str, relations: list[Relation]) -> None:
        """Add relations to the open statement about `subject`, close it, and reify those that have details."""
        if not relations:
            out.append(" .\n")
            return
        ns = self._ns
        plain: dict[str, None] = {}
        detailed: dict[tuple[str, str, str, str, str], None] = {}
        for relation in relations:
            if target := local_name(relation.target):
                self.targets.add(target)
                predicate = RELATION_PROPERTIES[relation.kind]
                plain[f" ;\n {predicate} <{ns}{target}>"] = None
                if (details := self._details(relation)) or relation.hint or relation.hint_numbers:
                    detailed[predicate, target, relation.hint, relation.hint_numbers, details] = None
        out += plain
        out.append(" .\n")
        hints: dict[tuple[str, str], str] = {}
        for place, (predicate, target, hint, numbers, details) in enumerate(detailed, 1):
            if hint or numbers:
                if (hint, numbers) not in hints:
                    hints[hint, numbers] = f"{ns}__hint_{len(hints) + 1}_{subject}"
                    out.append(self._gloss(hints[hint, numbers], hint, [numbers] if numbers else []) + " .\n")
                details += f" ;\n dbnary:gloss <{hints[hint, numbers]}>"
            out.append(
                f"<{ns}__rel_{place}_{subject}> a rdf:Statement ;\n rdf:subject <{ns}{subject}> ;\n"
                f" rdf:predicate {predicate} ;\n rdf:object <{ns}{target}>{details} .\n"
            )

    def _details(self, relation: Relation) -> str:
        details = ""
        if relation.qualifiers:
            details += "".join(f" ;\n dbnary:usage {text}" for text in dict.fromkeys(map(literal, relation.qualifiers)))
        if relation.target_id:
            details += f" ;\n lw:targetSenseId {literal(relation.target_id)}"
        if relation.target_gloss:
            details += f" ;\n lw:targetGloss {literal(relation.target_gloss)}@{self._gloss_tag}"
        if relation.thesaurus:
            site = self._origin.site
            source = (
                legal(site.page_url(relation.thesaurus)) if site.host else self._origin.iris.page(relation.thesaurus)
            )
            details += f" ;\n prov:hadPrimarySource <{source}>"
        return details

    def _gloss(self, iri: str, text: str, numbers: Iterable[str]) -> str:
        value = f" ;\n rdf:value {literal(text)}@{self._gloss_tag}" if text else ""
        numbered = "".join([f" ;\n dbnary:senseNumber {literal(number)}" for number in dict.fromkeys(numbers)])
        return f"<{iri}> a dbnary:Gloss{value}{numbered}"

    def _translations(self, out: list[str], local: str, tables: list[TranslationTable]) -> None:
        """Most of a dump's triples are written here, so all that translations have in common is spelled out once."""
        ns, languages = self._ns, self._languages
        owner = f"_{local}> a dbnary:Translation ;\n dbnary:isTranslationOf <{ns}{local}> ;\n "
        counts: dict[str, int] = {}
        for rank, table in enumerate(tables, 1):
            end = " .\n"
            if (table.gloss or table.numbers) and table.translations:
                gloss = f"{ns}__table_{rank}_{local}"
                out.append(f"{self._gloss(gloss, table.gloss, table.numbers)} ;\n dbnary:rank {rank} .\n")
                end = f" ;\n dbnary:gloss <{gloss}> .\n"
            for item in table.translations:
                start, language, tag = languages.get(item.language) or self._target_language(item.language)
                counts[start] = number = counts.get(start, 0) + 1
                usage = f" ;\n dbnary:usage {literal(item.usage)}" if item.usage else ""
                out.append(f"{start}{number}{owner}{language}{literal(item.word)}{tag}{usage}{end}")

    def _target_language(self, tag: str) -> tuple[str, str, str]:
        """Give the start of the IRI of a translation into a language, and what stands before and after its text."""
        code = iso3(tag)
        language = f"dbnary:targetLanguage lexvo:{code}" if code else f'dbnary:targetLanguageCode "{tag}"'
        self._languages[tag] = (
            f"<{self._ns}__tr_{code or tag}_",
            f"{language} ;\n dbnary:writtenForm ",
            f"@{tag.lower()}",
        )
        return self._languages[tag]

    def _dbnary_links(self, title: str, name: str, named: list[tuple[Entry, str, list[str]]]) -> str:
        """Only a page's name is stable in DBnary, and only where its spelling keeps the title apart from others."""
        ns, theirs = self._ns, self._theirs
        spelled = dbnary_name(title)
        shared = [item for item in named if item[0].in_dbnary]
        if not shared or (spelled != name and legal(spelled) != spelled):
            return ""
        same = spelled == name or spelled.replace("?", "%3F") == name
        out = [f"<{ns}{name}> {'owl:sameAs' if same else 'skos:closeMatch'} <{theirs}{spelled}> .\n"]
        for entry, local, senses in shared:
            twin = self._entry_prefix + spelled + local[len(self._entry_prefix) + len(name) :]
            out.append(f"<{ns}{local}> skos:closeMatch <{theirs}{twin}> .\n")
            out += [
                f"<{ns}__s_{ours}> skos:closeMatch <{theirs}__ws_{local_name(sense.number)}_{twin}> .\n"
                for sense, ours in zip(entry.senses, senses, strict=True)
                if sense.number
            ]
        return "".join(out)


def missing_page(iri: str) -> bytes:
    """Write the block of a page that is pointed at but has no entry. DBnary's users expect it to be typed."""
    return block(iri, f"<{iri}> a dbnary:Page .\n")
