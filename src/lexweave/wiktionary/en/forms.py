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
)
from lexweave.wiktionary.en.mentions import Mention, addition, linked, series, show_all
from lexweave.wiktionary.markup.templates import Template

# A template's name, less any " of", with what it stands for.
_SHORTCUTS = abbreviations(
    "abbr=abbreviation|abbrev=abbreviation|acro=acronym|alt=alternative form|apoc=apocopic form|aug=augmentative|"
    "clip=clipping|clipcomp=clipped compound|comd=comparative degree|conj=inflection|contr=contraction|dim=diminutive|"
    "ellip=ellipsis|en-ing form=present participle and gerund|en-past=simple past and past participle|"
    "en-third person singular=third-person singular simple present indicative|"
    "en-third-person singular=third-person singular simple present indicative|fmr=former name|freq=frequentative|"
    "infl=inflection|init=initialism|nom=nominalization|past=simple past and past participle|rom=romanization|"
    "scrib=scribal abbreviation|spoon=spoonerism|supd=superlative degree|syl abbr=syllabic abbreviation|"
    "sylabbr=syllabic abbreviation|sylabbrev=syllabic abbreviation|syn=synonym|vn=verbal noun"
)
# These need no " of".
_BARE_SHORTCUTS = abbreviations(
    "altname=synonym|ao=abbreviation|clipping=clipping|delib missp=deliberate misspelling|"
    "dmissp=deliberate misspelling|eye dialect=eye dialect spelling|fa sp=alternative spelling|"
    "femeq=female equivalent|feminine plural=feminine plural|init=initialism|io=initialism|missp=misspelling|"
    "misspelling=misspelling|misconstruction=misconstruction|plural=plural|pseudo-acronym=pseudo-acronym|"
    "pt-apocopic-verb=pt-apocopic form|"
    "ru-pre-reform=ru-pre-1918 spelling|synof=synonym"
)
_WITHOUT_OF = abbreviations("only in=only used in|only used in=only used in|short for=short for")
# Most are a quality and a kind, each of which may be cut short: `uncom sp`, `archaic form`, `altspell`.
_QUALITIES = abbreviations(
    "alt=alternative|arch=archaic|cens=censored|comb=combining|dated=dated|dial=dialectal|euph=euphemistic|"
    "honor alt=honorific alternative|honour alt=honorific alternative|inf=informal|lit=literary|med=medieval|"
    "nonst=nonstandard|ns=nonstandard|nstd=nonstandard|obs=obsolete|pron=pronunciation|rare=rare|stand=standard|"
    "std=standard|sup=superseded|uncom=uncommon"
)
_KINDS = abbreviations(
    "case=letter-case form|case form=letter-case form|caps=letter-case form|form=form|sp=spelling|spell=spelling|"
    "spelling=spelling|typ=typography|typography=typography|var=variant"
)
_COMPOSED = re.compile(rf"({'|'.join([*_QUALITIES, *_QUALITIES.values()])})[ -]?({'|'.join(_KINDS)})")
_WITH_TAGS = names("inflection of|conjugation of|adj form of|noun form of|verb form of|participle of")
_OF_PARTS = names("blend of|compound of|univerbation of")  # these tell how a word was made
_LEMMA_SECOND = names("nl-noun form of|nl-adj form of")
_GLOSS_SECOND = names("vi-Han form of|vi-Nom form of|han tu form of")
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
_OWN_WORD = re.compile(
    r"equivalent|diminutive|augmentative|pejorative|endearing|agent noun|synonym|name (?:of|for)|used in|long form"
)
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
    lemmas: list[Mention]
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


@lru_cache(maxsize=4096)
def description_of(name: str) -> str:
    """Spell out the name of a form-of template, or give "" for any other. All but the shortcuts end in "of"."""
    stem = name.removesuffix(" of")
    if composed := _COMPOSED.fullmatch(stem):
        return f"{_QUALITIES.get(composed[1], composed[1])} {_KINDS[composed[2]]} of"
    if spelled := _BARE_SHORTCUTS.get(stem) or (stem != name and _SHORTCUTS.get(stem)):
        return f"{spelled} of"
    ends_in_of = name.endswith((" of", "-of")) and len(name) < _MAX_NAME and name not in _OF_PARTS
    return name if ends_in_of else _WITHOUT_OF.get(name, "")


def read_pointer(template: Template) -> Pointer:
    """Read a template that has a `description_of`."""
    description = description_of(template.name)
    if prefix := _LANGUAGE_PREFIX.match(description):
        # A language's own template takes no language code, and its further arguments follow no convention.
        description, args = description[prefix.end() :].replace("-form-", " form "), [template.arg(0).partition("<")[0]]
        if template.name in _LEMMA_SECOND and template.arg(1):
            description, args = f"{_spell_out(args)} of", [template.arg(1)]
        elif template.name in _GLOSS_SECOND:
            args += "", template.arg(1)
    elif template.name in _GLOSS_SECOND:
        args = [template.arg(0), "", template.arg(1)]
    else:
        args = after_language(template)
    kind: FormKind | None
    if description in ("form of", "spelling of") and len(args) > 1:
        description = f"{args[0]} {'of' if description == 'form of' else description}"
        kind = form_kind(description) or FormKind.INFLECTION
        args = args[1:]
    else:
        kind = form_kind(description)
    if description in _WITH_TAGS:
        description, args = f"{_spell_out(args[2:]) or 'inflection'} of", args[:2]
    lemmas = linked(Template(template.name, args, template.named), 0, several=True)
    shown = f"{_opening(description, kind, template)} {show_all(lemmas, template.named.get('conj', 'or'))}"
    if template.named:
        shown += addition(template) + template.named.get("dot", "")
    return Pointer(description, kind, lemmas, shown)


def _opening(description: str, kind: FormKind | None, template: Template) -> str:
    origins = [origin for origin in series(template, "from") if not LANGUAGE_CODE.fullmatch(origin)]
    if origins:
        return f"{capitalized(listed(origins))} {description.removeprefix('alternative ')}"
    lower = kind is FormKind.INFLECTION or "nocap" in template.named
    return description if lower else capitalized(description)


def _spell_out(tags: list[str]) -> str:
    words = ("/".join(_TAGS.get(part, part) for part in tag.split("//")) for tag in tags if tag)
    return " ".join(words).replace(" ;", ";")
