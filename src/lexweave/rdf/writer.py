"""The typed lexicon as Turtle, in the shape that docs/rdf.md describes, and as the rows of its tables."""

from collections.abc import Collection, Iterator
from itertools import count

from lexweave.languages.codes import iso3
from lexweave.model import Entry, Kind, Page, Sense, Topic
from lexweave.rdf import whole_entry
from lexweave.rdf.dbnary import dbnary_links, entry_classes
from lexweave.rdf.iris import legal, local_name, pos_name
from lexweave.rdf.parts import DBNARY_LINKS, EXTRACTED, FORMS, LEXICON, TRANSLATIONS
from lexweave.rdf.pen import Origin, Pen, each, listed
from lexweave.rdf.relations import relations, word_of
from lexweave.rdf.sense_keys import sense_keys
from lexweave.rdf.topics import lexicon_and_topics, topic_key, topic_rows
from lexweave.rdf.translations import translations
from lexweave.rdf.turtle import block, literal
from lexweave.rdf.vocabulary import WIKIDATA, main_pos
from lexweave.wiki import url_name

#: An entry, its local name, and those of its senses without their `__s_`.
type _Named = tuple[Entry, str, list[str]]


class Writer(Pen):
    """Turns the pages of one lexicon into blocks, which wait in `blocks` under the name of their part."""

    def __init__(self, origin: Origin, parts: Collection[str] = EXTRACTED, ids: Iterator[int] | None = None) -> None:
        super().__init__(origin)
        self.blocks: dict[str, list[bytes]] = {part: [] for part in parts}
        self.pages: set[str] = set()  # local names of the pages written
        self.topics: set[str] = set()  # names of the topics that senses are in
        self.hierarchy: list[Topic] = []
        self._ids = ids or count()
        self._lexicon = origin.iris.lexicon(origin.language)
        self._revisions = legal(origin.wiki.revision_url(0))[:-1] if origin.wiki.host else ""
        self._page_urls = legal(origin.wiki.page_url(""))
        code = iso3(origin.language)
        own_code = code if code and "-" not in origin.language else origin.language  # nds-DE is not nds-NL
        self._prefix = "" if origin.language == origin.gloss_language else f"_{own_code}__"
        self._language = f'lime:language "{origin.language}"' + (f" ;\n dcterms:language lexvo:{code}" if code else "")

    def page(self, page: Page, revision: int) -> None:
        """Write one page, as it stood in the given revision (0 if that is not known)."""
        name = local_name(page.title)
        iri, named = self.ns + name, self._name_entries(name, page.entries)
        ids = [next(self._ids) for _ in named]
        out = [f"<{iri}> a dbnary:Page"]
        if revision and self._revisions:
            out.append(f" ;\n prov:wasDerivedFrom <{self._revisions}{revision}>")
        elif self._revisions and page.entries:
            out.append(f" ;\n prov:wasDerivedFrom <{self._page_urls + url_name(page.title)}>")
        if page.relations:
            relations(self, out, name, page.relations, [(entry, -1) for entry in ids])
        else:
            out.append(" .\n")
        written: dict[str, list[str]] = {LEXICON: out, TRANSLATIONS: [], FORMS: []}
        rows = []
        for position, (own, (entry, local, senses)) in enumerate(zip(ids, named, strict=True), 1):
            self._entry(out, page, iri, position, own, entry, local, senses)
            if entry.tables:
                translations(self, written[TRANSLATIONS], entry.tables, local, own, self._ids)
            if entry.forms:
                whole_entry.forms(self, written[FORMS], entry, local, own)
            pos = (main_pos({entry.pos, *entry.more_pos} - {""}) if entry.more_pos else entry.pos) or entry.pos_label
            rows.append((own, self.ns + local, iri, page.word, pos, position, listed(entry.genders)))
        if DBNARY_LINKS in self.blocks:
            written[DBNARY_LINKS] = [dbnary_links(self.origin.iris, page.title, self._prefix, named)]
        for part, texts in written.items():
            if statements := "".join(texts):
                self.blocks[part].append(block(iri, statements))
        self.pages.add(name)
        self.rows["entries"] += rows  # last, so that the other rows of a page that fails have no owner

    def close(self) -> None:
        """Write what belongs to no page: the pages that are only pointed at, the lexicon itself and its topics."""
        self.blocks[LEXICON] += [missing_page(self.ns + name) for name in sorted(self.targets - self.pages)]
        self.blocks[LEXICON].append(lexicon_and_topics(self.origin, self.hierarchy, self.topics))
        self.rows["topics"] += topic_rows(self.hierarchy)

    def _name_entries(self, name: str, entries: list[Entry]) -> list[_Named]:
        """Name entries and their senses, in the order of the page."""
        groups: dict[str, list[Entry]] = {}
        for entry in entries:
            groups.setdefault(pos_name(entry.pos_label), []).append(entry)
        named = {}
        for label, group in groups.items():
            stem = f"{self._prefix}{name}__{label}"
            keys = iter(sense_keys(group))
            counts = [0, 0]
            for entry in group:
                counts[entry.in_dbnary] += 1
                local = f"{stem}__{counts[1]}" if entry.in_dbnary else f"{stem}__x{counts[0]}"
                named[id(entry)] = entry, local, [f"{next(keys)}_{stem}" for _ in entry.senses]
        return [named[id(entry)] for entry in entries]

    def _entry(
        self, out: list[str], page: Page, iri: str, position: int, own: int, entry: Entry, local: str, senses: list[str]
    ) -> None:
        ns, word = self.ns, f"{literal(page.word)}@{self.tag}"
        details = f" ;\n lexinfo:partOfSpeech lexinfo:{entry.pos}" if entry.pos else ""
        for pos in entry.more_pos:
            details += f" ;\n lexinfo:partOfSpeech lexinfo:{pos}" if pos != entry.pos else ""
        if entry.pos_label:
            details += f" ;\n dbnary:partOfSpeech {literal(entry.pos_label)}"
        if len(page.entries) > 1:
            details += f" ;\n lw:position {position}"
        of_entry, of_form = whole_entry.grammar(self, entry)
        out.append(
            f"<{iri}> dbnary:describes <{ns}{local}> .\n<{self._lexicon}> lime:entry <{ns}{local}> .\n"
            f"<{ns}__cf_{local}> a ontolex:Form ;\n ontolex:writtenRep {word}{of_form} .\n"
            f"<{ns}{local}> a ontolex:LexicalEntry{entry_classes(self.gloss_tag, page.word, entry)} ;\n"
            f" rdfs:label {word}{details}{of_entry} ;\n {self._language} ;\n ontolex:canonicalForm <{ns}__cf_{local}>"
        )
        out += [f" ;\n ontolex:sense <{ns}__s_{name}>" for name in senses]
        inherited = entry.relations if len(senses) == 1 else []
        if entry.relations and not inherited:
            relations(self, out, local, entry.relations, [(own, None)])
        else:
            out.append(" .\n")
        derived = [relation.target for relation in entry.relations if relation.kind is Kind.DERIVED]
        by_number: dict[str, tuple[str, int]] = {}
        for sense, name in zip(entry.senses, senses, strict=True):
            sense_id = self._sense(out, sense, name, own, by_number.get(sense.parent) if sense.parent else None)
            by_number[sense.number] = name, sense_id
            if sense.relations or inherited:
                relations(self, out, f"__s_{name}", sense.relations + inherited, [(own, sense_id)])
                derived += [relation.target for relation in sense.relations if relation.kind is Kind.DERIVED]
            else:
                out.append(" .\n")
            if sense.examples:
                whole_entry.examples(self, out, sense.examples, name, sense_id)
        if derived:
            names = dict.fromkeys(filter(None, map(local_name, derived)))
            out += [f"<{ns}{name}> dbnary:derivedFrom <{ns}{local}> .\n" for name in names]
        if entry.pronunciations:
            whole_entry.pronunciations(self, out, entry, local, own)
        if entry.etymology or entry.etymons:
            whole_entry.etymology(self, out, entry, local, own)

    def _sense(self, out: list[str], sense: Sense, name: str, entry: int, parent: tuple[str, int] | None) -> int:
        """Write a sense, leave its last statement open, and give its id."""
        ns, own = self.ns, next(self._ids)
        iri, definition = f"{ns}__s_{name}", ""
        ids = labels = topics = form = lemma = ""
        if sense.gloss:
            out.append(f"<{ns}__def_{name}> rdf:value {literal(sense.gloss)}@{self.gloss_tag} .\n")
            definition = f" ;\n skos:definition <{ns}__def_{name}>"
        out.append(f"<{iri}> a ontolex:LexicalSense ;\n dbnary:senseNumber {literal(sense.number)}{definition}")
        if parent:
            out.append(f" ;\n lw:subsenseOf <{ns}__s_{parent[0]}>")
        if sense.ids:
            ids = listed(sense.ids)
            out.append(each("lw:senseId", sense.ids))
        if sense.labels:
            labels = listed(sense.labels)
            out.append(each("lw:label", sense.labels))
        if sense.topics:
            topics = listed(map(topic_key, sense.topics))
            self.topics.update(sense.topics)
            out += [f" ;\n dcterms:subject <{t}>" for t in dict.fromkeys(map(self.origin.iris.topic, sense.topics))]
        if sense.wikidata:
            out.append(f" ;\n ontolex:reference <{WIKIDATA}{local_name(sense.wikidata)}>")
        if sense.form_of and (pages := sorted({local_name(w) for w in (sense.form_of[1], *sense.more_lemmas)} - {""})):
            form, lemma = sense.form_of[0].value, min(map(word_of, pages))
            self.targets.update(pages)
            out += [f" ;\n lw:{form} <{ns}{page}>" for page in pages]
        above = parent[1] if parent else None
        row = own, entry, iri, sense.number, above, sense.gloss, ids, labels, topics, form, lemma, sense.wikidata
        self.rows["senses"].append(row)
        return own


def missing_page(iri: str) -> bytes:
    """Write the block of a page that is pointed at but has no entry. DBnary's users expect it to be typed."""
    return block(iri, f"<{iri}> a dbnary:Page .\n")
