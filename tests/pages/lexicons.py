"""Small lexicons for the look-ups and the pages."""

from tests.support import noun

BASE = "https://words.example.org/lexicon/v1/"

# A wiki bars angle brackets from titles, but other lexicons do not, and a gloss can spell anything with entities.
HOSTILE_TITLE = 'x" autofocus onfocus="window.owned=1" y=\'&'
HOSTILE_GLOSS = '<img src=x onerror="window.owned=1"></textarea><script>window.owned=1</script> [bold]loud[/bold]'
AWKWARD_TITLES = [
    *("Mr.", "and/or", "o'clock", "-ism", "C#", "what?", "m²", "m2", "100%", "a%41", "naïve", "🙂", "AT&T", "a+b"),
    *("ice cream", "9:00", "..", "a!slash!b", "sparql", "back\\slash", "(s)he", HOSTILE_TITLE),
]

_SPELLED = "".join(f"&#{ord(character)};" if character in "<>[]" else character for character in HOSTILE_GLOSS)


def table(gloss, **words):
    lines = "".join(f"* {code}: {{{{t|{code}|{word}}}}}\n" for code, word in words.items())
    return f"\n====Translations====\n{{{{trans-top|{gloss}}}}}\n{lines}{{{{trans-bottom}}}}"


PAGES = {title: noun(f"# The word numbered {number}.") for number, title in enumerate(AWKWARD_TITLES)} | {
    HOSTILE_TITLE: noun(f"# {_SPELLED}", "#: {{syn|en|victim}}", table("trap", de="Falle", fr="piège", it="trappola")),
    "victim": noun("# One who is harmed.", f"#: {{{{hyper|en|2={HOSTILE_TITLE}}}}}"),
    "snare": noun("# A loud trap.", table("trap", de="Falle", fr="piège", it="trappola")),
    "polish": noun("# A paste that makes things shine."),
    "Polish": noun("# The language of Poland.", "# The people of Poland."),
    "café": noun("# A coffee shop."),
    "cafeteria": noun("# A canteen.", "# Its dining room.", "# Its counter."),
}

DBNARY = """
@prefix dbnary: <http://kaiko.getalp.org/dbnary#> .  @prefix fra: <http://kaiko.getalp.org/dbnary/fra/> .
@prefix ontolex: <http://www.w3.org/ns/lemon/ontolex#> .  @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .  @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix lexinfo: <http://www.lexinfo.net/ontology/2.0/lexinfo#> .

fra:mûre a dbnary:Page ; dbnary:describes fra:mûre__nom__1 .
fra:mûre__nom__1 a ontolex:LexicalEntry ; rdfs:label "mûre"@fr ; lexinfo:partOfSpeech lexinfo:noun ;
    ontolex:canonicalForm [ ontolex:writtenRep "mûre"@fr ] ; ontolex:sense fra:__ws_1_mûre__nom__1 .
fra:__ws_1_mûre__nom__1 dbnary:senseNumber "1" ; skos:definition [ rdf:value "Petit fruit noir de la ronce."@fr ] ;
    dbnary:hypernym fra:baie ; dbnary:synonym fra:fruit_des_haies .
fra:fruit_des_haies a dbnary:Page .
fra:baie a dbnary:Page ; dbnary:describes fra:baie__nom__1 .
fra:baie__nom__1 a ontolex:LexicalEntry ; rdfs:label "baie"@fr ; lexinfo:partOfSpeech lexinfo:noun ;
    ontolex:canonicalForm [ ontolex:writtenRep "baie"@fr ] ;
    ontolex:sense fra:__ws_1_baie__nom__1, fra:__ws_2_baie__nom__1, fra:__ws_2.a_baie__nom__1 .
fra:__ws_1_baie__nom__1 dbnary:senseNumber "1" ; skos:definition [ rdf:value "Golfe étroit."@fr ] .
fra:__ws_2_baie__nom__1 dbnary:senseNumber "2" ; dbnary:hyponym fra:mûre ;
    skos:definition [ rdf:value "Petit fruit charnu, comme celui de la ronce."@fr ] .
fra:__ws_2.a_baie__nom__1 dbnary:senseNumber "2.a" ; skos:definition [ rdf:value "Son dessin sur un blason."@fr ] .
fra:__tr_eng_1_mûre__nom__1 dbnary:isTranslationOf fra:mûre__nom__1, fra:__ws_1_mûre__nom__1 ;
    dbnary:writtenForm "blackberry"@en ; dbnary:gloss [ rdf:value "Fruit de la ronce"@fr ] .
"""

MARKUP_WORD = "<img src=x onerror=window.owned=1>\x1b[31m"

#: No pages, labels or sense numbers; regional tags; definitions as literals; translations as links between entries.
ONTOLEX = f"""
@prefix : <urn:example:> .  @prefix ontolex: <http://www.w3.org/ns/lemon/ontolex#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .  @prefix vartrans: <http://www.w3.org/ns/lemon/vartrans#> .
@prefix lexinfo: <http://www.lexinfo.net/ontology/3.0/lexinfo#> .

:lorry ontolex:canonicalForm [ ontolex:writtenRep "lorry"@en-GB ] ; lexinfo:partOfSpeech lexinfo:noun ;
    ontolex:sense :lorry1 ; vartrans:translatableAs :camion .
:lorry1 skos:definition "A large road vehicle for goods."@en ; lexinfo:hypernym :vehicle1 ; lexinfo:antonym :markup1 ;
    <http://www.w3.org/2000/01/rdf-schema#seeAlso> <javascript:window.owned=1> .
:truck ontolex:canonicalForm [ ontolex:writtenRep "truck"@en ] ; lexinfo:partOfSpeech lexinfo:noun ;
    ontolex:sense :truck1 .
:truck1 skos:definition "A heavy vehicle that carries goods."@en .
:camion ontolex:canonicalForm [ ontolex:writtenRep "camion"@fr ] ; vartrans:translatableAs :truck .
:vehicle ontolex:canonicalForm [ ontolex:writtenRep "ve\\u0301hicule"@en ] ; lexinfo:partOfSpeech lexinfo:noun .
:vehicle1 ontolex:isSenseOf :vehicle ; ontolex:isLexicalizedSenseOf [ skos:definition "A means of transport."@en ] .
:markup ontolex:canonicalForm [ ontolex:writtenRep "{MARKUP_WORD}"@en ] ; lexinfo:partOfSpeech lexinfo:noun ;
    ontolex:sense :markup1 .
:markup1 skos:definition "Bell \\u0007, CSI \\u009b2J, override \\u202e, [red]markup[/red] :smile: and\\nnewline."@en .
"""


def english(heading, *lines):
    return f"\n==={heading}===\n" + "\n".join(lines) + "\n"


def french(*lines, head="{{m}}"):
    return "== {{langue|fr}} ==\n=== {{S|nom|fr}} ===\n'''mot''' " + head + "\n" + "\n".join(lines)


_SEAT = table("seat", de="Sofa", fr="canapé", it="divano", es="sofá")

MIXED = {
    "en": {
        "chat": "==English==\n"
        + english("Verb", "{{en-verb}}", "# To talk idly.")
        + english("Noun", "{{en-noun}}", "# Idle talk.", "#: {{syn|en|natter}}", "# A small bird.", "# A chatroom.")
        + "====Antonyms====\n* {{sense|solemn occasions}} [[sermon]]\n"
        + "\n==French==\n"
        + english("Noun", "{{fr-noun|m}}", "# [[cat]], the pet", "#: {{syn|fr|matou}}"),
        "natter": noun("# {{senseid|en|idle talk}} {{lb|en|slang}} Idle talk."),
        "cat": "==English==\n"
        + english("Etymology", "From {{inh|en|ang|catt}}.")
        + english("Pronunciation", "* {{IPA|en|/kæt/|a=UK}}")
        + english(
            "Noun", "{{en-noun}}", "# {{senseid|en|Q146}} A small pet that purrs.", "#: {{ux|en|The cat sleeps.}}"
        )
        + table("pet", fr="chat", de="Katze"),
        "mouse": "==English==\n" + english("Noun", "{{en-noun|mice}}", "# A small rodent."),
        "sofa": noun("# A long soft seat.", _SEAT),
        "settee": noun("# {{lb|en|dated}} A long soft seat.", _SEAT),
        "accommodate": "==English==\n" + english("Verb", "# To house."),
        "accomodate": "==English==\n" + english("Verb", "# {{misspelling of|en|accommodate}}"),
        "elephant": noun("# A large animal."),
        "elegant": noun("# A dandy.", "# A fop.", "# A beau."),
        "photograph": noun("# A picture."),
        "rotograph": noun("# A print.", "# A machine."),
    },
    "fr": {
        "chat": french("# Petit félin qui ronronne.", "==== {{S|synonymes}} ====", "* [[matou]]"),
        "matou": french("# {{familier|fr}} Petit félin qui ronronne."),
        "été": french("# Saison chaude."),
    },
}
