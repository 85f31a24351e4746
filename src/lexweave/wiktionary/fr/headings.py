"""The names of sections, as `{{S|name}}` and the old `{{-name-}}` give them."""

from lexweave.model import Kind
from lexweave.wiktionary.listed.names import by_name, names

#: Parts of speech that DBnary reads, with their LexInfo term.
_IN_DBNARY = by_name(
    {
        "noun": "nom, substantif, nom commun, loc-nom",
        "properNoun": """nom propre, nom-pr, nom de famille, nom-fam, patronyme, prénom, nom scientifique, nom-sciences,
            nom science, nom scient""",
        "verb": "verbe, verb, verbe pronominal, verb-pr, verbe pr, loc-verb, aux, copule",
        "adjective": "adjectif, adj, adjectif qualificatif, loc-adj",
        "adverb": """adverbe, adv, loc-adv, adverbe interrogatif, adv-int, adverbe int, adverbe relatif, adv-rel,
            adverbe rel, adverbe pronominal, adv-pr, adv-pron, adverbe pro""",
        "conjunction": "conjonction, loc-conj",
        "coordinatingConjunction": "conjonction de coordination, conj-coord, conjonction coo",
        "preposition": "préposition, prép, loc-prép",
        "interjection": "interjection, interj, loc-interj, onomatopée, onoma, onom",
        "determiner": "déterminant, dét, loc-dét, quantificateur, quantif",
        "demonstrativeDeterminer": "adjectif démonstratif, adj-dém, adjectif dém",
        "exclamativeDeterminer": "adjectif exclamatif, adj-excl, adjectif exc",
        "indefiniteDeterminer": "adjectif indéfini, adj-indéf, adjectif ind",
        "interrogativeDeterminer": "adjectif interrogatif, adj-int, adjectif int",
        "possessiveDeterminer": "adjectif possessif, adj-pos, adjectif pos",
        "numeral": "adjectif numéral, adj-num, adjectif num, numéral, numér, num",
        "article": "article, art",
        "definiteArticle": "article défini, art-déf, article déf",
        "indefiniteArticle": "article indéfini, art-indéf, article ind",
        "partitiveArticle": "article partitif, art-part, article par",
        "pronoun": "pronom, pronom-adjectif, pronom-adj, loc-pronom",
        "demonstrativePronoun": "pronom démonstratif, pronom-dém, pronom dém",
        "indefinitePronoun": "pronom indéfini, pronom-indéf, pronom ind",
        "interrogativePronoun": "pronom interrogatif, pronom-int, pronom int",
        "personalPronoun": "pronom personnel, pronom-pers, pronom-per, pronom réfléchi, pronom-réfl, pronom réf",
        "possessivePronoun": "pronom possessif, pronom-pos, pronom pos",
        "relativePronoun": "pronom relatif, pronom-rel, pronom rel",
        "": """locution, loc, locution-phrase, locution phrase, loc-phr, proverbe, prov, variante typographique,
            var-typo, variante typo, variante par contrainte typographique, classificateur, class, classif, sinogramme,
            sinog, sino, erreur, faute, faute d’orthographe, faute d'orthographe, gismu, rafsi""",
    }
)
_NOT_IN_DBNARY = by_name(
    {
        "letter": "lettre",
        "particle": "particule, part, particule numérale, part-num, particule num",
        "postposition": "postposition, post, postpos",
        "conjunction": "conj",
        "adverb": "adverbe indéfini, adv-ind, adverbe ind",
        "relativeDeterminer": "adjectif relatif, adj-rel, adjectif rel",
        "": """symbole, symb, affixe, aff, préfixe, préf, suffixe, suff, suf, infixe, inf, interfixe, interf,
            circonfixe, circonf, circon, radical, rad, racine, pré-verbe, pré-nom, enclitique, encl, proclitique, procl,
            idéophone, phrase, phr""",
    }
)
PARTS_OF_SPEECH = _IN_DBNARY | _NOT_IN_DBNARY
DBNARY_PARTS = frozenset(_IN_DBNARY)
#: The labels that DBnary does not keep as written.
DBNARY_LABELS = by_name(
    {
        "-nom-": "nom, substantif, nom commun",
        "-verb-": "verbe, verb",
        "-adj-": "adjectif, adj, adjectif qualificatif",
        "-adv-": "adverbe, adv",
        "-nom-pr-": "nom propre, nom-pr",
    }
)
#: The wiki heads a phrase otherwise than a word of the same section.
SHOWN_NAMES = {
    "locution nominale": "nom",
    "locution verbale": "verbe",
    "locution adjectivale": "adjectif",
    "locution adverbiale": "adverbe",
    "locution prépositive": "préposition",
    "locution conjonctive": "conjonction",
    "locution interjective": "interjection",
    "locution pronominale": "pronom",
}
#: Parts of speech whose definitions point at the usual spelling.
VARIANT_PARTS = frozenset(
    names("variante typographique, var-typo, variante typo, variante par contrainte typographique")
)

RELATIONS = by_name(
    {
        Kind.SYNONYM: "synonymes, synonyme, syn, noms vernaculaires, noms-vern",
        Kind.NEAR_SYNONYM: "quasi-synonymes, quasi-synonyme, quasi-syn, q-syn",
        Kind.ANTONYM: "antonymes, antonyme, anto, ant, contraires",
        Kind.HYPERNYM: "hyperonymes, hyperonyme, hyper",
        Kind.HYPONYM: "hyponymes, hyponyme, hypo",
        Kind.MERONYM: "méronymes, méronyme, méro",
        Kind.HOLONYM: "holonymes, holonyme, holo",
        Kind.TROPONYM: "troponymes, troponyme, tropo",
        Kind.DERIVED: """dérivés, dérivé, drv, composés, compos, expressions, expr, exp, phrases, proverbes, diminutifs,
            dimin, augmentatifs, augm, gentilés, gent""",
        Kind.RELATED: """apparentés, apparentés étymologiques, étymologiques, app, apr, vocabulaire, voc,
            vocabulaire apparenté, vocabulaire proche, vocabulaire apparenté par le sens""",
        Kind.ALTERNATIVE_FORM: """variantes, variante, var, variantes orthographiques, variantes ortho, var-ortho,
            variantes dialectales, variantes dial, variantes dialectes, var-dial, dialectes, dial,
            anciennes orthographes, anciennes ortho, ortho-arch, abréviations, abrév, abr""",
    }
)
TRANSLATIONS = frozenset(names("traductions, traduction, trad, traductions à trier, trad-trier, trad trier"))

#: Sections that the wiki's order of sections puts ahead of the synonyms, besides the alternative forms.
BEFORE_SYNONYMS = frozenset(
    names("notes, note, transcriptions, trans, tran, écriture, diminutifs, dimin, augmentatifs, augm")
)
ETYMOLOGY = frozenset(names("étymologie, étym, etym"))
PRONUNCIATION = frozenset(names("prononciation, prononciations, pron"))
SEE_ALSO = frozenset(names("voir aussi, voir"))
#: Sections that list no related words.
UNLISTED = (ETYMOLOGY | PRONUNCIATION | SEE_ALSO).union(
    names(
        """homophones, homo, paronymes, paro, anagrammes, anagramme, anagr, références, référence, réf, ref, sources,
        src, bibliographie, bib, citations, cit, notes, note, transcriptions, trans, tran, écriture, déclinaison, décl,
        conjugaison, conjug, faux-amis, dérivés autres langues, dérivés int, drv-int, taux de reconnaissance,
        attestations, hist, attestations historiques, dico sinogrammes, sino-dico"""
    )
)
