"""The templates of etymologies: what each shows, and which words it names."""

from collections.abc import Callable
from dataclasses import dataclass

from lexweave.model import Descent
from lexweave.wiktionary.en.arguments import LANGUAGE_CODE, abbreviations, capitalized, listed, names
from lexweave.wiktionary.en.language_names import name_of
from lexweave.wiktionary.en.mentions import Mention, linked, numbered, series, show_all
from lexweave.wiktionary.markup.templates import Template


@dataclass(slots=True)
class Derivation:
    """What one call says. A mention with no language of its own is in `language`, or with "" in the entry's."""

    shown: str
    descent: Descent | None
    language: str
    mentions: list[Mention]


def _openings(text: str) -> dict[str, str]:
    return {name: opening for group, opening in abbreviations(text).items() for name in group.split(",")}


_INHERITED = _openings("inh,inherited,inh-lite=|inh+=inherited from")
_BORROWED = _openings(
    "bor,borrowed,bor-lite,loan=|bor+,borrowing=borrowed from|lbor,learned borrowing=learned borrowing from|"
    "slbor,semi-learned borrowing=semi-learned borrowing from|obor,orthographic borrowing=orthographic borrowing from|"
    "ubor,unadapted borrowing=unadapted borrowing from|abor,adapted borrowing=adapted borrowing from|"
    "translit,transliteration=transliteration of|psm,phono-semantic matching=phono-semantic matching of"
)
_DERIVED = _openings(
    "der,derived,der-lite,uder=|der+=derived from|cal,calque,clq=calque of|sl,semantic loan=semantic loan from|"
    "pcal,pclq,partial calque=partial calque of|pseudo-loan,pseudoloan=pseudo-loan from"
)
_FROM_ONE = _openings(
    "back-form,back-formation,backform,backformation,bf,b-f=back-formation from|deverbal=deverbal from|"
    "denominal verb=denominal verb from|clipping,clip=clipping of|abbrev=abbreviation of|acronym=acronym of|"
    "initialism=initialism of|ellipsis=ellipsis of|contraction,contr=contraction of|aphetic form=aphetic form of|"
    "apocopic form=apocopic form of|syncopic form,sync=syncopic form of|metathesis=metathesis of|"
    "reduplication,redup,rdp=reduplication of|rebracketing=rebracketing of|spoonerism=spoonerism of|"
    "causative=causative of|clipped compound=clipped compound of|syllabic abbreviation=syllabic abbreviation of"
)
_FROM_PARTS = _openings(
    "af,affix,af-lite,com,compound,compound-lite,pre,prefix,suf,suffix,con,confix,circumfix,infix,interfix=|"
    "com+,compound+,compound of=compound of|blend,blend of=blend of|univerbation,univ,univerbation of=univerbation of|"
    "surf,surface analysis,surface etymology=by surface analysis,"
)
_DOUBLETS = _openings("doublet,dbt=doublet of|piecewise doublet,pwd,pwdbt,pw dbt=piecewise doublet of")
_STATEMENTS = _openings(
    "unk,unknown,unk.=unknown|unc,uncertain=uncertain|onom,onomatopoeic,onomatopoeia,onomatopeic=onomatopoeic|"
    "sound symbolic,sound-symbolic=sound-symbolic|internationalism,intnat=internationalism|"
    "spelling pronunciation=spelling pronunciation|semantic shift,ss=semantic shift"
)
_COGNATES = names("cog|cognate|cog-lite")
_UNRELATED = names("ncog|noncog|noncognate|nc|ncog-lite|m+|l+|langname-mention|fcog|false cognate")
_NO_HYPHEN = ("-", "־", "ـ", "[", "*")


def _opened(template: Template, opening: str, text: str) -> str:
    if not opening or (template.named and template.get("notext")):
        return text
    if not text:
        opening = opening.removesuffix(" of").removesuffix(" from")
    return f"{opening if 'nocap' in template.named else capitalized(opening)} {text}".rstrip()


def _start(template: Template) -> int:
    """Give the place after the entry's language code. Until 2019 that was `lang=`, or left out."""
    return int("lang" not in template.named and bool(LANGUAGE_CODE.fullmatch(template.arg(0))))


def _foreign(template: Template, place: int, descent: Descent | None, opening: str = "") -> Derivation:
    codes = template.arg(place).split(",")
    mentions = [] if template.arg(place + 1) == "-" else linked(template, place + 1)
    language = listed([name_of(code) for code in codes]) if len(codes) > 1 else name_of(codes[0])
    shown = f"{language} {mentions[0].shown()}".strip() if mentions else language
    return Derivation(_opened(template, opening, shown), descent, codes[0], mentions)


def _descended(descent: Descent, openings: dict[str, str]) -> dict[str, Callable[[Template], Derivation]]:
    def read(template: Template) -> Derivation:
        return _foreign(template, 0 if "lang" in template.named else 1, descent, openings[template.name])

    return dict.fromkeys(openings, read)


def _from_one(template: Template) -> Derivation:
    place = _start(template)
    mentions = [] if template.arg(place) == "-" else linked(template, place, several=True)
    return Derivation(_opened(template, _FROM_ONE[template.name], show_all(mentions)), Descent.DERIVED, "", mentions)


def _from_parts(template: Template) -> Derivation:
    name, terms = template.name, template.args[_start(template) :]
    parts = numbered(template, terms[1:] if terms[:1] and terms[0].startswith("+") else terms)
    if name.startswith(("pre", "con", "circum")):
        for part in parts[: max(len(parts) - 1, 1)] if name.startswith("pre") else parts[:1]:
            _hyphenate(part, "{}-")
    if name.startswith(("suf", "con", "circum")):
        for part in parts[1:] if name.startswith("suf") else parts[1:][-1:]:
            _hyphenate(part, "-{}")
    shown = " + ".join(part.shown() for part in parts).strip()
    if literally := template.named.get("lit"):
        shown += f", literally “{literally}”"
    return Derivation(
        _opened(template, _FROM_PARTS[name], shown), Descent.PART, template.arg(0) if _start(template) else "", parts
    )


def _hyphenate(part: Mention, pattern: str) -> None:
    term = part.term
    if term and not (term.startswith(_NO_HYPHEN) if pattern[0] == "-" else term.endswith(_NO_HYPHEN)):
        part.term = pattern.format(term)


def _doublets(template: Template) -> Derivation:
    mentions = numbered(template, template.args[_start(template) :])
    shown = _opened(template, _DOUBLETS[template.name], show_all(mentions, "and"))
    return Derivation(shown, Descent.COGNATE, "", mentions)


def _statement(template: Template) -> Derivation:
    shown = template.get("title") or template.arg(1) or _opened(template, _STATEMENTS[template.name], "")
    return Derivation(shown, None, "", [])


def _person(template: Template) -> Derivation:
    """Read `{{coinage}}` and `{{named-after}}`."""
    opening = "coined by" if template.name.startswith("coin") else "named after"
    occupations = listed(series(template, "occ", "occupation"))
    who = template.get("alt") or template.arg(_start(template)).removeprefix("-")
    born, died, when = template.get("born"), template.get("died"), template.get("in")
    words = template.get("nat", "nationality"), occupations, who, (born or died) and f"({born}–{died})"
    shown = " ".join(filter(None, (*words, f"in {when}" if when[:1].isdigit() else when)))
    return Derivation(_opened(template, opening, shown), None, "", [])


def _displaced(template: Template) -> Derivation:
    return _foreign(template, 0, None, "displaced native")


def _protoform(template: Template) -> Derivation:
    """Read `{{proto|Germanic|hundaz|dog}}`, as reconstructions were written until 2013."""
    word = Mention(template.arg(1) and f"*{template.arg(1)}", "", {})
    word.note("t", template.arg(2))
    return Derivation(f"Proto-{template.arg(0)} {word.shown()}".rstrip(), None, "", [])


DERIVATIONS: dict[str, Callable[[Template], Derivation]] = {
    **_descended(Descent.INHERITED, _INHERITED),
    **_descended(Descent.BORROWED, _BORROWED),
    **_descended(Descent.DERIVED, _DERIVED),
    **dict.fromkeys(_COGNATES, lambda template: _foreign(template, 0, Descent.COGNATE)),
    **dict.fromkeys(_UNRELATED, lambda template: _foreign(template, 0, None)),
    **dict.fromkeys(_FROM_ONE, _from_one),
    **dict.fromkeys(_FROM_PARTS, _from_parts),
    **dict.fromkeys(_DOUBLETS, _doublets),
    **dict.fromkeys(_STATEMENTS, _statement),
    **dict.fromkeys(names("coin|coined|coinage|named-after|named after"), _person),
    "displaced": _displaced,
    "proto": _protoform,
}
