"""Definitions that only point at another word: "plural of cat", "Alternative spelling of colour"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from lexweave.model import FormKind
from lexweave.wiktionary.en.arguments import (
    LANGUAGE_CODE,
    abbreviations,
    after_language,
    capitalized,
    listed,
    names,
    shown_term,
    split_modifiers,
    with_gloss,
)
from lexweave.wiktionary.markup.templates import Template

_SHORTCUTS = {
    "abbr of": "abbreviation of",
    "abbrev of": "abbreviation of",
    "acro of": "acronym of",
    "alt case": "alternative letter-case form of",
    "alt case form of": "alternative letter-case form of",
    "alt form": "alternative form of",
    "alt form of": "alternative form of",
    "alt sp": "alternative spelling of",
    "alt sp of": "alternative spelling of",
    "alt spell": "alternative spelling of",
    "alt spelling": "alternative spelling of",
    "alt spelling of": "alternative spelling of",
    "alt-form": "alternative form of",
    "alt-sp": "alternative spelling of",
    "altcase": "alternative letter-case form of",
    "alternative case form of": "alternative letter-case form of",
    "alternative form": "alternative form of",
    "altform": "alternative form of",
    "altname": "synonym of",
    "altsp": "alternative spelling of",
    "altspelling": "alternative spelling of",
    "ao": "abbreviation of",
    "arch form": "archaic form of",
    "arch sp": "archaic spelling of",
    "aug of": "augmentative of",
    "cens sp": "censored spelling of",
    "clip of": "clipping of",
    "clipping": "clipping of",
    "contr of": "contraction of",
    "dated form": "dated form of",
    "dated sp": "dated spelling of",
    "dim of": "diminutive of",
    "en-ing form of": "present participle and gerund of",
    "en-past of": "simple past and past participle of",
    "en-third person singular of": "third-person singular simple present indicative of",
    "en-third-person singular of": "third-person singular simple present indicative of",
    "eye dialect": "eye dialect spelling of",
    "eye dialect of": "eye dialect spelling of",
    "feminine plural": "feminine plural of",
    "fa sp": "alternative spelling of",
    "femeq": "female equivalent of",
    "infl of": "inflection of",
    "init of": "initialism of",
    "io": "initialism of",
    "missp": "misspelling of",
    "nonst form": "nonstandard form of",
    "nonst sp": "nonstandard spelling of",
    "obs form": "obsolete form of",
    "obs form of": "obsolete form of",
    "obs sp": "obsolete spelling of",
    "obs sp of": "obsolete spelling of",
    "only in": "only used in",
    "only used in": "only used in",
    "past of": "simple past and past participle of",
    "pron sp": "pronunciation spelling of",
    "pron sp of": "pronunciation spelling of",
    "pronunciation spelling": "pronunciation spelling of",
    "rare form": "rare form of",
    "rare sp": "rare spelling of",
    "pt-apocopic-verb": "pt-apocopic form of",
    "ru-pre-reform": "ru-pre-1918 spelling of",
    "short for": "short for",
    "stand sp": "standard spelling of",
    "standard spelling": "standard spelling of",
    "sup sp": "superseded spelling of",
    "syn of": "synonym of",
    "synof": "synonym of",
}
_WITH_TAGS = names("inflection of|conjugation of|adj form of|noun form of|verb form of|participle of")
_TAGS = abbreviations(
    "1=first-person|2=second-person|3=third-person|s=singular|sg=singular|p=plural|pl=plural|d=dual|m=masculine|"
    "f=feminine|n=neuter|c=common|mf=masculine and feminine|an=animate|in=inanimate|pr=personal|vr=virile|"
    "nv=nonvirile|nom=nominative|gen=genitive|dat=dative|acc=accusative|voc=vocative|loc=locative|ins=instrumental|"
    "abl=ablative|pre=prepositional|prep=prepositional|par=partitive|obl=oblique|ess=essive|pres=present|fut=future|"
    "futr=future|impf=imperfect|pret=preterite|perf=perfect|plup=pluperfect|aor=aorist|phis=past historic|"
    "spast=simple past|ind=indicative|indc=indicative|sub=subjunctive|subj=subjunctive|imp=imperative|impr=imperative|"
    "cond=conditional|opt=optative|inf=infinitive|part=participle|ptcp=participle|ger=gerund|sup=supine|act=active|"
    "actv=active|pass=passive|pasv=passive|mid=middle|mp=mediopassive|impfv=imperfective|pfv=perfective|"
    "refl=reflexive|def=definite|indef=indefinite|str=strong|wk=weak|mix=mixed|comd=comparative degree|"
    "supd=superlative degree|dim=diminutive|adj=adjectival|adv=adverbial|neg=negative|poss=possessive|"
    "attr=attributive|pred=predicative|ed-form=simple past and past participle|ing-form=present participle and gerund|"
    "s-verb-form=third-person singular simple present indicative|"
    "st-form=archaic second-person singular simple present indicative|"
    "th-form=archaic third-person singular simple present indicative"
)

# Tried in order: the first decides. Diminutives, female equivalents and the like are words of their own.
_OWN_WORD = re.compile(r"equivalent|diminutive|augmentative|pejorative|endearing|agent noun|synonym|name of|used in")
_INFLECTION = re.compile(
    r"plural|singular|dual|inflect|conjugat|participle|past|present|future|preterite|perfect|gerund|imperative|"
    r"infinitive|subjunctive|indicative|comparative|superlative|masculine|feminine|neuter|person|passive|supine|"
    r"nominative|genitive|dative|accusative|vocative|definite|construct|compound|mutation|lenition|eclipsis|"
    r"(?:verb|adj|noun)[ -]form"
)
_VARIANT = re.compile(
    r"form|spelling|abbrev|initialism|acronym|clipping|contraction|ellipsis|short for|romanization|typography|"
    r"capitali[sz]ation|misconstruction|eggcorn|variant|apocop"
)
_LANGUAGE_PREFIX = re.compile(r"[a-z]{2,3}-(?<!non-)(?<!pre-)(?<!alt-)(?!of)")
_MAX_NAME = 80

#: A whole definition that says in plain wikitext what such a template says, as old pages do.
WRITTEN_OUT = re.compile(
    r"'*+((?i:(?:plural|(?:present|past) participle|(?:simple )?past(?: tense)?(?: and past participle)?|comparative|"
    r"superlative|third-person singular)(?: form)?|(?:alternat(?:iv)?e|obsolete|archaic|variant) (?:form|spelling)|"
    r"(?:common )?misspelling) of)[' ]++\[\[([^\[\]|#]++)[^\[\]]*+\]\]['.]*+"
)


@dataclass(slots=True)
class Pointer:
    """What a form-of template says."""

    description: str  # "plural of"
    kind: FormKind | None  # None where the word is more than a form of the other
    lemma: str  # wikitext, with any modifiers
    shown: str  # the wikitext of the whole definition


@lru_cache(maxsize=4096)
def form_kind(description: str) -> FormKind | None:
    """Classify a description such as "plural of"."""
    description = description.lower()
    if _OWN_WORD.search(description):
        return None
    if _INFLECTION.search(description):
        return FormKind.INFLECTION
    return FormKind.VARIANT if _VARIANT.search(description) else None


def is_form_of(name: str) -> bool:
    """Tell a form-of template by its name. Hundreds exist, and all but their shortcuts end in "of"."""
    return name in _SHORTCUTS or (name.endswith((" of", "-of")) and len(name) < _MAX_NAME)


def read_pointer(template: Template) -> Pointer:
    """Read a template for which `is_form_of` holds."""
    description = _SHORTCUTS.get(template.name, template.name)
    if prefix := _LANGUAGE_PREFIX.match(description):
        # A language's own template takes no language code, and its further arguments follow no convention.
        description, args = description[prefix.end() :].replace("-form-", " form "), [template.arg(0).partition("<")[0]]
    else:
        args = after_language(template)
    kind: FormKind | None
    if description in ("form of", "spelling of") and len(args) > 1:
        description = f"{args[0]} {'of' if description == 'form of' else description}"
        kind = form_kind(description) or FormKind.INFLECTION
        args = args[1:]
    else:
        kind = form_kind(description)
    lemma, alt, gloss = [*args, "", "", ""][:3]
    if description in _WITH_TAGS:
        description, gloss = f"{_spell_out(args[2:]) or 'inflection'} of", ""
    lemmas = lemma.split(",") if "," in lemma and ", " not in lemma and "<" not in lemma else [lemma]
    gloss = template.get("t", "gloss") or gloss or dict(split_modifiers(lemma)[1]).get("t", "")
    words = with_gloss(alt or listed([shown_term(word) for word in lemmas], "or"), gloss)
    addition = ""
    if named := template.named:
        more = named.get("addl", "")
        addition = (f", {more}" if more[:1] not in ";:" else more) + named.get("dot", "")
    return Pointer(description, kind, lemmas[0], f"{_opening(description, kind, template)} {words}{addition}")


def _opening(description: str, kind: FormKind | None, template: Template) -> str:
    origin = template.get("from")
    if origin and not LANGUAGE_CODE.fullmatch(origin):
        return f"{capitalized(origin)} {description.removeprefix('alternative ')}"
    lower = kind is FormKind.INFLECTION or "nocap" in template.named
    return description if lower else capitalized(description)


def _spell_out(tags: list[str]) -> str:
    words = ("/".join(_TAGS.get(part, part) for part in tag.split("//")) for tag in tags if tag)
    return " ".join(words).replace(" ;", ";")
