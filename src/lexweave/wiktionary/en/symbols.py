"""Definitions of codes, units, letters and taxa as text."""

from lexweave.wiktionary.en.arguments import after_language, listed
from lexweave.wiktionary.en.language_names import name_of
from lexweave.wiktionary.en.mentions import addition
from lexweave.wiktionary.markup.templates import Template

_SCRIPTS = {"Latn": "Latin", "Cyrl": "Cyrillic"}
_RESERVED = {"obs": "Former ", "exr": "Exceptionally reserved ", "inr": "Indeterminately reserved "}


def standard_code(template: Template, title: str) -> str:
    """Render `{{ISO 639|3|Asa language|Asa}}`, `{{ISO 3166|1|2|Peru}}` and `{{ISO 4217|Norwegian krone}}`."""
    name, args = template.name, template.args
    if name == "ISO 639":
        if args and not args[0][:1].isdigit():  # in running text, the codes of the three parts
            return ", ".join(f"{name}-{part} code {code}" for part, code in enumerate(args, 1) if code)
        kind, args = f"{name}{f'-{args[0]}' if args else ''} language", args[1:] or [name_of(title)]
    elif name == "ISO 3166":
        numbers = [arg for arg in args[:2] if arg.isdecimal()]
        kind, args = f"{name}{'-' if numbers else ''}{' alpha-'.join(numbers)} country", args[len(numbers) :]
    else:
        kind = f"{'Unofficial non-' if template.get('unoff') else ''}{name} currency"
    article, shown, detail = [*args, "", "", ""][:3]
    state = next((words for key, words in _RESERVED.items() if template.get(key)), "")
    notes = _with(" ({})", template.get("dab")) + _with(" since {}", template.get("from"))
    notes += _with(" until {}", template.get("to")) + _with("; {}", detail)
    return f"{state}{kind} code{_with(' for {}', shown or article)}{notes}."


def paper_size(template: Template) -> str:
    """Render `{{ISO 216|210|297}}` and its kin."""
    size = _with(" of {} mm", " × ".join(template.args[:2]) if template.arg(1) else "") or _with(" {}", template.arg(0))
    return f"{template.name} standard {'envelope' if template.name == 'ISO 269' else 'paper'} size{size}."


def airport_code(template: Template) -> str:
    """Render `{{IATA|article|airport|place}}`."""
    airport, places = template.arg(1) or template.arg(0), listed([arg for arg in template.args[2:] if arg])
    return f"{template.name} airport code{_with(' for {}', airport)}{_with(', which serves {}', places)}."


def station_code(template: Template) -> str:
    """Render `{{staco|article|station|place}}`."""
    return f"Station code of {template.arg(1) or template.arg(0)}{_with(' in {}', template.arg(2))}."


def chemical_symbol(template: Template) -> str:
    """Render `{{chemical symbol|unnilquadium|rutherfordium}}`."""
    kind = "Obsolete chemical" if template.get("obs") else "Systematic chemical" if template.get("sys") else "Chemical"
    return f"{kind} symbol for {template.arg(0)}{_with(', now named {}', template.arg(1))}."


def si_unit(template: Template) -> str:
    """Render `{{SI-unit|en|kilo|metre|length}}`."""
    prefix, unit, quantity, other = [*after_language(template), "", "", "", ""][:4]
    spelling = _with(f"; alternative spelling of {prefix.replace('{', '').replace('}', '')}{{}}", other)
    return f"An SI unit{_with(' of {}', quantity)}: the {unit} with the prefix {prefix}-{spelling}."


def si_symbol(template: Template) -> str:
    """Render `{{SI-unit-abb|kilo|metre|length}}`, and the kind that gives two spellings of the unit."""
    prefix, *units = [*template.args, "", "", ""][: 4 if template.name.endswith("2") else 3]
    quantity = units.pop()
    return f"Symbol for {listed([prefix + unit for unit in units], 'or')}{_with(', an SI unit of {}', quantity)}."


def taxon(template: Template) -> str:
    """Render `{{taxon|genus|family|Felidae|small cats}}`."""
    rank, parent_rank, parent = [*template.args, "", "", ""][:3]
    description = "; ".join(filter(None, template.args[3:]))
    return f"A taxonomic {rank} within the {parent_rank} {parent}{_with(' – {}', description)}"


def letter(template: Template) -> str:
    """Render `{{Latn-def|en|letter|1|a}}` and its kin."""
    script = _SCRIPTS[template.name[:4]]
    kind, first, rest = template.arg(1), template.arg(2), [arg for arg in template.args[3:] if arg]
    called, more = _with(", called {}", listed(rest, "or")), addition(template)
    if kind == "name":
        return f"The name of the {script}-script letter {'/'.join(filter(None, (first, *rest)))}{more}."
    if kind == "ordinal":
        return f"The ordinal number {first}, derived from this letter of the alphabet{called}{more}."
    if kind == "diacritic":
        found = _with(", found on {}", "/".join(filter(None, (first, *rest))))
        return f"A diacritical mark of the {script} script{_with(', called {}', template.get('name'))}{found}{more}."
    alphabet = template.get("alphabet") or f"alphabet{_with(' ({})', template.get('alphvar', 'alphabet name'))}"
    return f"{_with('Letter {}', first) or 'A letter'} of the {alphabet}{called}, written in the {script} script{more}."


def _with(pattern: str, value: str) -> str:
    return pattern.format(value) if value else ""
