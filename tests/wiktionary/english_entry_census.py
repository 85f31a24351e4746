"""What a language's part of a page spells out besides senses, found with none of the extractor's code."""

import html
import re

GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter", "c": "common"}
INFLECTION = "plural|singular|feminine|masculine|comparative|superlative|genitive|past participle|present participle"
SIGNS = {"s", "es", "ies", "er", "ier", "est", "more", "most", "further", "ing", "ed", "p", "sp", "d", "n"}
OPENING = 20  # letters by which an example is known


def unlinked(text):
    return re.sub(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]", r"\1", text)


def opening(text):
    return "".join(re.findall(r"[^\W_]", text))[:OPENING]


def calls(text, names):
    """Give the name and the positional and named arguments of each such template that holds no other."""
    for name, inner in re.findall(r"\{\{(" + names + r")\s*\|([^{}]*)\}\}", text):
        values = [value.strip() for value in re.sub(r"<[a-z]+:(?:<<.*?>>|[^>])*>", "", unlinked(inner)).split("|")]
        pairs = (value.split("=", 1) for value in values if "=" in value)
        yield name, [value for value in values if "=" not in value], {key.strip(): value for key, value in pairs}


def transcriptions(heading, body):
    if heading.startswith("Pronunciation"):
        for _, values, _ in calls(body, "IPA|IPA-lite"):
            yield from (value for value in values if re.fullmatch(r"/.+/|\[.+\]", value))


def examples(body):
    """Give the openings of the examples that begin with plain text. A passage of several lines is one."""
    texts = re.findall(r"(?m)^#+(?:: *''|\*[^:].*\n#+\*: *)(?![(:*])(.+)", body)
    texts += re.findall(r"(?m)^#+: *\{\{(?:uxi?|usex)\|[a-z]{2,3}\|([^=|\n]+)", unlinked(body))
    texts += re.findall(r"\| *(?:passage|text) *=([^|\n]+)", unlinked(body))
    for text in texts:
        plain = html.unescape(re.sub(r"<[^<>]*>|\[http\S*", "", unlinked(text).split("{{")[0].split("}}")[0]))
        if len(letters := opening(plain)) == OPENING:
            yield letters


def genders(head, code):
    for name, values, named in calls(head, rf"head|{code}-noun|{code}-proper noun"):
        for value in [named.get("g", ""), named.get("g2", ""), *(values[:1] if name != "head" else ())]:
            if match := re.fullmatch(r"(m|f|n|c|mf)(?:bysense)?(?:-[a-z]+)*", value):
                yield from (GENDERS[sign] for sign in match[1])


def forms(head, code):
    """Give the forms that a head line writes in full."""
    found = []
    for name, values, named in calls(head, rf"head|{code}-(?:noun|proper noun|verb|adj|adv)"):
        found += [
            value for key, value in named.items() if re.fullmatch(r"(pl|[mf]pl|f|sup|comp|past|past_ptc)\d?", key)
        ]
        if name == "head":
            pairs = zip(values[2::2], values[3::2], strict=False)
            found += [value for label, value in pairs if re.fullmatch(INFLECTION, label)]
        elif code != "en":
            found += values[1:2] if name.endswith("noun") else []
        elif name != "en-verb" or (len(values) > 2 and len(values[1]) > 2):  # fewer are stems
            found += values
    words = (word for value in found for word in value.split(","))
    return [word for word in words if word not in SIGNS and re.fullmatch(r"[^\W\d][\w' -]+", word)]


def count_entries(census, title, sections, code, comparable):
    for heading, body in sections:
        for ipa in transcriptions(heading, body):
            census.ipa[title, ipa] = 1
        if "\n#" in body and not re.match("Etymology|Usage notes|References|Pronunciation", heading):
            head = body.partition("\n#")[0]
            for part, values in (
                (census.examples, examples(body)),
                (census.genders, genders(head, code)),
                (census.forms, map(comparable, forms(head, code))),
            ):
                for value in values:
                    part[title, value] = 1
